"""Finding events by their words and their dates.

A word matches only what its event's line in History shows, so start from `history.visible`.
"""

from datetime import date
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import F, Func, IntegerField, Q, QuerySet, Value
from django.db.models.functions import Length, Replace
from django.db.models.lookups import Contains, Exact, GreaterThan, IContains, Regex

from campaigns.models import AnyHolder, Campaign, Event, Note
from campaigns.models.typed_words import GAP
from campaigns.queries import blocks
from campaigns.queries.blocks import Block
from rules import names, spellings
from rules.errors import BadInput

MAX_LENGTH = 100
MAX_WORDS = 8
_PUNCTUATION = '"“”,;:.!?'


class _Bytes(Func):
    function = "OCTET_LENGTH"
    output_field = IntegerField()

    def as_sqlite(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        return self.as_sql(compiler, connection, template="LENGTH(CAST(%(expressions)s AS BLOB))")


def words_in(typed: str) -> list[str]:
    typed_words = names.note(typed, "The search", MAX_LENGTH).split()
    words = {spellings.plain(word.strip(_PUNCTUATION) or word) for word in typed_words}
    if len(words) > MAX_WORDS:
        raise BadInput(f"A search can have at most {MAX_WORDS} words.")
    # The longest is likely the rarest, and so spares the others most of their work.
    return sorted(words, key=lambda word: (-len(word), word))


def check_dates(since: date | None, until: date | None) -> None:
    if since and until and until < since:
        raise BadInput("The last date is before the first.")


def dated(
    events: QuerySet[Event], campaign: Campaign, since: date | None, until: date | None
) -> QuerySet[Event]:
    """By the date that History shows: its session's, if it has one. Both ends count."""
    if not (since or until):
        return events
    first, last = days = since or date.min, until or date.max
    nights = campaign.sessions.filter(date__range=days).order_by()
    ids, (full, growing) = set(nights.values_list("pk", flat=True)), blocks.of(campaign)
    likely = [
        block
        for block in full
        if any(
            session in ids if session else first <= day <= last
            for session, day in _occasions_of(block)
        )
    ]
    events = _within(events, {place for block in likely for place in block.places}, growing)
    return events.filter(Q(session__in=nights) | Q(day__range=days, session=None))


def saying(events: QuerySet[Event], campaign: Campaign, words: list[str]) -> QuerySet[Event]:
    """Those that have every word in their wording, their note or the name of whom they concern."""
    if not words:
        return events
    named: list[AnyHolder] = [
        *campaign.players.all(),
        *campaign.characters.all(),
        *campaign.shared_holders.all(),
    ]
    has_secrets = campaign.currencies.filter(secret=True).exists()
    full, growing = blocks.of(campaign)
    for word in words:
        holders = [each for each in named if word in spellings.plain(each.name)]
        # Naming the campaign here would make SQLite read all of its events.
        notes = Note.objects.filter(_has(F("text"), word) | _has(F("words"), word))
        likely = [block for block in full if _wording_of(block).may_have(word, holders)]
        places = {place for block in likely for place in block.places}
        places |= set(notes.values_list(blocks.place("event__number"), flat=True).distinct())
        events = _within(events, places, growing)
        openly = _about(holders) | _in_label(word) | Q(pk__in=notes.values("pk"))
        events = events.filter(openly | _has(F("summary"), word))
        if has_secrets:
            # A filter of its own, so that `is_veiled` is worked out only for the matches.
            events = events.filter(Q(is_veiled=False) | openly)
    return events


def _within(events: QuerySet[Event], places: set[int], growing: Block) -> QuerySet[Event]:
    """The index has each event's number, so the other blocks' rows are never fetched."""
    placed = events.alias(place=blocks.place("number"))
    return placed.filter(Q(place__in=places) | Q(place__gte=growing.places.start))


@lru_cache(blocks.MOST_KEPT)
def _occasions_of(block: Block) -> set[tuple[UUID | None, date]]:
    return set(block.events.values_list("session", "day").distinct())


class _Wording(NamedTuple):
    """Every word in a block's labels and summaries, and whom its events are about."""

    words: str
    holders: set[UUID | None]

    def may_have(self, word: str, named: list[AnyHolder]) -> bool:
        return word in self.words or any(holder.pk in self.holders for holder in named)


@lru_cache(blocks.MOST_KEPT)
def _wording_of(block: Block) -> _Wording:
    """It lets a search for a rare word pass over most of history unread."""
    lines = block.events.values_list("label", "summary").distinct()
    words = set(" ".join(chain.from_iterable(lines)).split())
    holders = block.events.values_list("player", "character", "sharedholder").distinct()
    return _Wording(" ".join(map(spellings.plain, words)), set(chain.from_iterable(holders)))


def _about(holders: list[AnyHolder]) -> Q:
    ids = [holder.pk for holder in holders]
    return Q(player__in=ids) | Q(character__in=ids) | Q(sharedholder__in=ids)


def _in_label(word: str) -> Q:
    return _has(Replace("label", Value(GAP)) if word in GAP else F("label"), word)


def _has(text: Func | F, word: str) -> Q:
    """The databases agree about letter case only in ASCII, so other text needs a pattern.

    SQLite calls Python to match one, which is too slow to do for every event.
    """
    extra_bytes = _Bytes(text) - Length(text)
    # Nearly every summary has one arrow, which is no reason to look for accents.
    has_only_an_arrow = Q(Exact(extra_bytes, 2), Contains(text, "→"))
    by_pattern = Q(
        GreaterThan(extra_bytes, 0), ~has_only_an_arrow, Regex(text, spellings.pattern(word))
    )
    return Q(IContains(text, word)) | by_pattern if word.isascii() else by_pattern
