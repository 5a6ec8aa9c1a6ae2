"""Finding events by their words and their dates.

A word matches only what its event's line in History shows, so start from `history.visible`.
"""

from datetime import date
from typing import Any

from django.db.models import F, Func, IntegerField, Q, QuerySet, Value
from django.db.models.functions import Length, Replace
from django.db.models.lookups import GreaterThan, IContains, Regex

from campaigns.models import Campaign, Character, Event, Note, Player, SharedHolder
from campaigns.models.typed_words import GAP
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
    days = since or date.min, until or date.max
    nights = campaign.sessions.filter(date__range=days)
    return events.filter(Q(session__in=nights) | Q(day__range=days, session=None))


def saying(events: QuerySet[Event], campaign: Campaign, words: list[str]) -> QuerySet[Event]:
    """Those that have every word in their wording, their note or the name of whom they concern."""
    if not words:
        return events
    named: list[Player | Character | SharedHolder] = [
        *campaign.players.all(),
        *campaign.characters.all(),
        *campaign.shared_holders.all(),
    ]
    for word in words:
        openly = _naming(named, word) | _in_label(word) | _in_note(campaign, word)
        # The second says it all. The first has no subquery to run for each event, so it goes ahead.
        events = events.filter(openly | _has(F("summary"), word))
        events = events.filter(Q(is_veiled=False) | openly)
    return events


def _naming(holders: list[Player | Character | SharedHolder], word: str) -> Q:
    found = Q()
    for model in (Player, Character, SharedHolder):
        ids = [h.pk for h in holders if isinstance(h, model) and word in spellings.plain(h.name)]
        found |= Q((f"{model._meta.model_name}__in", ids))
    return found


def _in_label(word: str) -> Q:
    return _has(Replace("label", Value(GAP)) if word in GAP else F("label"), word)


def _in_note(campaign: Campaign, word: str) -> Q:
    notes = Note.objects.filter(_has(F("text"), word) | _has(F("words"), word))
    return Q(pk__in=notes.filter(event__campaign=campaign).values("pk"))


def _has(text: Func | F, word: str) -> Q:
    """The databases agree about letter case only in ASCII, so other text needs a pattern.

    SQLite calls Python to match one, which is too slow to do for every event.
    """
    # Nearly every summary has an arrow, which is no reason to look for accents.
    letters = Replace(text, Value("→")) if text == F("summary") else text
    is_not_ascii = GreaterThan(_Bytes(letters), Length(letters))
    by_pattern = Q(is_not_ascii, Regex(text, spellings.pattern(word)))
    return Q(IContains(text, word)) | by_pattern if word.isascii() else by_pattern
