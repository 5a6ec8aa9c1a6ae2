"""Who an old ledger's names are, what importing it would leave, and the imports so far."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from difflib import get_close_matches
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet, Sum
from django.db.models.functions import Coalesce
from django.utils import timezone

from campaigns.ledger.events import IMPORT_LINE
from campaigns.models import (
    Account,
    AnyHolder,
    Attendance,
    Campaign,
    Character,
    Currency,
    Entry,
    Event,
    Holder,
    Player,
    SharedHolder,
    Upload,
)
from campaigns.queries.balances import Holdings
from campaigns.queries.holders import shared_holders
from rules import imports as rules

UPLOADS_LAST = timedelta(hours=2)
PAST_SHOWN = 20


class Spelling(NamedTuple):
    """A name in a sheet. One name may stand for a player and, under EXP, for a character."""

    name: str
    is_character: bool

    @classmethod
    def under(cls, currency: Currency, name: str) -> "Spelling":
        return cls(name, currency.is_held_by_characters)


@dataclass(frozen=True)
class NewPlayer:
    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class NewCharacter:
    name: str
    player: Player | NewPlayer

    def __str__(self) -> str:
        return self.name


Match = Holder | NewPlayer | NewCharacter


class Roster:
    """Those in play, by name. A retired namesake is someone else."""

    def __init__(self, campaign: Campaign) -> None:
        self.players = list(campaign.players.seated())
        in_play = campaign.characters.filter(retired_at=None, player__retired_at=None)
        self.characters = list(in_play.select_related("player"))
        self._named: dict[Spelling, list[Holder]] = defaultdict(list)
        for player in self.players:
            self._named[Spelling(rules.name_key(player.name), False)].append(player)
        for character in self.characters:
            self._named[Spelling(rules.name_key(character.name), True)].append(character)

    def of_kind(self, spelling: Spelling) -> list[Holder]:
        return [*self.characters] if spelling.is_character else [*self.players]

    def named(self, spelling: Spelling) -> list[Holder]:
        return self._named.get(spelling._replace(name=rules.name_key(spelling.name)), [])

    def related(self, spelling: Spelling) -> list[Holder]:
        """Sheets put a player's EXP beside her name, and her points beside her character's."""
        others = self.named(spelling._replace(is_character=not spelling.is_character))
        if spelling.is_character:
            return [each for each in self.characters if each.player in others]
        return [each.player for each in others if isinstance(each, Character)]


def lookalike(name: str, others: Iterable[str]) -> str:
    """The one of `others` that `name` may be a slip for, as Zoe is for Zoë."""
    plain = {_unaccented(other): other for other in others if other != name}
    close = get_close_matches(_unaccented(name), plain, n=1, cutoff=0.8)
    return plain[close[0]] if close else ""


def _unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFKD", rules.name_key(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@dataclass(frozen=True)
class Outcome:
    holder: Match | SharedHolder
    currency: Currency
    before: int
    after: int

    @property
    def is_new(self) -> bool:
        return not isinstance(self.holder, AnyHolder)

    @property
    def owes_more(self) -> bool:
        return self.after < min(0, self.before)

    @property
    def caution(self) -> str:
        if not self.currency.is_used_in(self.currency.campaign):
            return f"{self.currency} is switched off, so these are hidden until it is on."
        return rules.caution(self.currency.rule, held=self.after)


def owner_of(
    name: str, currency: Currency, matches: Mapping[Spelling, Match]
) -> Match | SharedHolder:
    """The party's points go to the party, and the GM's to the GM, whoever is named beside them."""
    if currency.is_shared:
        return shared_holders(currency.campaign)[currency.held_by]
    return matches[Spelling.under(currency, name)]


def outcomes(
    totals: Mapping[tuple[str, Currency], int], matches: Mapping[Spelling, Match]
) -> list[Outcome]:
    """`totals` are a sheet's own, by name. Two spellings of one person are added together."""
    gained: Counter[tuple[Match | SharedHolder, Currency]] = Counter()
    for (name, currency), total in totals.items():
        gained[owner_of(name, currency, matches), currency] += total
    held = Holdings({each for each, _ in gained if isinstance(each, AnyHolder)})
    found = []
    for (holder, currency), total in gained.items():
        before = held.of(holder, currency.pk) if isinstance(holder, AnyHolder) else 0
        found.append(Outcome(holder, currency, before, before + total))
    return sorted(
        found, key=lambda each: (each.currency.position, rules.name_key(each.holder.name))
    )


def once_key(digest: str) -> str:
    return f"import:{digest}"


def standing(campaign: Campaign, digest: str) -> Event | None:
    """The import of these same figures, unless it has been undone."""
    found = Event.objects.standing().filter(campaign=campaign, once=once_key(digest))
    return next(iter(found), None)


def standing_imports(campaign: Campaign) -> list[Event]:
    """Their headings, newest first."""
    made = campaign.batches.filter(action="import_ledger").values("outcome")
    return list(Event.objects.standing().filter(pk__in=made).order_by("-number"))


def written_alike(campaign: Campaign, as_written: str) -> Event | None:
    headings = standing_imports(campaign) if as_written else []
    return next((each for each in headings if each.details.get("as_written") == as_written), None)


def imported_lines(heading: Event) -> list[rules.MatchedLine]:
    """Even those undone since: a sheet that still has them must not bring them back."""
    entries = Entry.objects.filter(event__rests_on=heading, event__action=IMPORT_LINE).annotate(
        holder=Coalesce("account__character", "account__player", "account__sharedholder")
    )
    columns = "holder", "account__currency__slug", "amount", "event__day", "event__note__text"
    return [
        rules.MatchedLine(holder, currency, amount, day, note or "")
        for holder, currency, amount, day, note in entries.values_list(*columns)
    ]


def past(campaign: Campaign) -> list[Event]:
    made = campaign.batches.filter(action="import_ledger").order_by("-at")[:PAST_SHOWN]
    headings = Event.objects.filter(pk__in=list(made.values_list("outcome", flat=True)))
    return list(headings.select_related("batch__actor", "reversal", "note").order_by("-number"))


def waiting_upload(player: Player, pk: UUID) -> Upload | None:
    return player.uploads.filter(pk=pk, created_at__gte=timezone.now() - UPLOADS_LAST).first()


def standing_lines(heading: Event) -> QuerySet[Entry]:
    return Entry.objects.filter(event__rests_on=heading, event__reversal__isnull=True)


def gains(heading: Event) -> dict[Account, int]:
    """What each purse still has from this import."""
    sums = dict(standing_lines(heading).values_list("account").annotate(Sum("amount")))
    purses = Account.objects.select_related("currency", "player", "character").in_bulk(sums)
    return {purse: sums[pk] for pk, purse in purses.items()}


def unused_seats(heading: Event) -> QuerySet[Player]:
    """Those whom this import seated, and who have had no part in the campaign since."""
    since = Event.objects.standing().filter(player=OuterRef("pk")).exclude(batch=heading.batch_id)
    came = Attendance.objects.filter(player=OuterRef("pk"))
    seated = heading.campaign.players.seated().filter(pk__in=heading.details["seated"])
    return seated.filter(~Exists(since), ~Exists(came), person=None)
