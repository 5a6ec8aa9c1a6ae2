"""Character sheets as they stand: what each trait started at, and what the ledger has added."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from campaigns import registry
from campaigns.models import Account, Campaign, Character, Entry, Event, Player, Session, Trait
from campaigns.models.prepared import prepared
from campaigns.queries.seating import characters_at_table, usual_characters, who_came
from campaigns.queries.viewer import Viewer
from campaigns.registry.game_system import Need
from rules import checks, traits
from rules.currency import Effect
from rules.words import figure, signed

FLOURISH_LASTS = timedelta(minutes=1)
SHOWN_AT_HOME = 4
RAISES = {
    Effect.RAISE_STAT: Trait.Kind.STAT,
    Effect.RAISE_SAVE: Trait.Kind.SAVE,
    Effect.RAISE_SKILL: Trait.Kind.SKILL,
    Effect.RAISE_AC: Trait.Kind.AC,
}
_KINDS = list(Trait.Kind)
_USUAL = {name: place for place, name in enumerate((*traits.STATS, *traits.SAVES))}


@dataclass
class Rating:
    """A trait with its accounts. A weapon's choice trades ten `checks` for `ranks` or `damage`."""

    trait: Trait
    checks: int = 0
    ranks: int = 0
    damage: int = 0
    last_checks: int = 0
    checked_at: datetime | None = None
    is_fresh: bool = False

    def __str__(self) -> str:
        return f"{self.trait} {self.shown}"

    @property
    def value(self) -> int:
        """For a weapon, its bonus to hit. For an item, how many are held."""
        return self.trait.start + self.from_checks + self.ranks

    @property
    def shown(self) -> str:
        return signed(self.value) if self.trait.is_a_bonus else figure(self.value)

    @property
    def blow(self) -> str:
        """A weapon's damage and threat, as a paper sheet has it."""
        weapon = self.trait
        bonus = signed(self.damage_bonus) if self.damage_bonus or not weapon.damage_dice else ""
        threat = f"{weapon.threat}–20" if weapon.threat < 20 else "20"
        return f"{weapon.damage_dice}{bonus} damage · {threat} ×{weapon.multiplier}"

    @property
    def from_checks(self) -> int:
        return 0 if self.trait.is_weapon else checks.progress(self.checks).ranks

    @property
    def damage_bonus(self) -> int:
        return self.trait.damage_bonus + self.damage

    @property
    def showing(self) -> int:
        return checks.progress(self.checks).showing

    @property
    def choices_waiting(self) -> int:
        return checks.progress(self.checks).ranks if self.trait.is_weapon else 0

    @property
    def lifetime_checks(self) -> int:
        chosen = self.ranks + self.damage if self.trait.is_weapon else 0
        return self.checks + chosen * checks.PER_RANK

    @property
    def has_just_risen(self) -> bool:
        return bool(self.is_fresh and self.from_checks and self.showing < self.last_checks)


@dataclass(frozen=True)
class CharacterSheet:
    character: Character
    ratings: list[Rating]

    def of_kind(self, *kinds: str) -> list[Rating]:
        return [rating for rating in self.ratings if rating.trait.kind in kinds]

    @property
    def lacks_stats(self) -> bool:
        """A character that was only named, as a campaign started, has none until they are typed."""
        return len(self.of_kind(Trait.Kind.STAT)) < len(traits.STATS)

    @property
    def by_kind(self) -> dict[str, list[Rating]]:
        """For templates: `sheet.by_kind.weapon`."""
        return {kind.value: self.of_kind(kind) for kind in Trait.Kind}

    @property
    def defences(self) -> list[Rating]:
        return self.of_kind(Trait.Kind.SAVE, Trait.Kind.AC, Trait.Kind.INITIATIVE)

    @property
    def checkable(self) -> list[Rating]:
        """Those most recently used come first."""
        ratings = self.of_kind(*Trait.EARN_CHECKS)
        return sorted(ratings, key=lambda r: -r.checked_at.timestamp() if r.checked_at else 0)

    @property
    def at_hand(self) -> list[Rating]:
        """The latest few and every waiting choice, in sheet order so that no row jumps."""
        latest = {each.trait.pk for each in self.checkable[:SHOWN_AT_HOME] if each.checked_at}
        return [each for each in self.ratings if each.trait.pk in latest or each.choices_waiting]


def keeps_sheets(viewer: Viewer) -> bool:
    """Where nothing reads or changes a trait, a character is little more than a name."""
    return registry.needs(viewer.campaign, Need.CHARACTER_SHEETS) or any(
        option.effect in (*RAISES, Effect.ITEM)
        for options in viewer.options.values()
        for option in options
    )


def sheet_of(character: Character) -> CharacterSheet:
    return sheets_of([character])[0]


def sheets_of(characters: Iterable[Character]) -> list[CharacterSheet]:
    """Two queries, however many characters."""
    characters = list(characters)
    lines = _traits([character.pk for character in characters])
    theirs = defaultdict(list)
    for rating in ratings_of(sorted(lines, key=_sheet_order)):
        if rating.value or not rating.trait.is_possession:
            theirs[rating.trait.character_id].append(rating)
    return [CharacterSheet(character, theirs[character.pk]) for character in characters]


def traits_at_hand(character: Character) -> list[Rating]:
    """The sheet's `at_hand`, without reading the traits that have never had a check."""
    lines = sorted(_ever_checked(character.pk), key=_sheet_order)
    return CharacterSheet(character, ratings_of(lines)).at_hand


def rating_of(trait: Trait) -> Rating:
    return ratings_of([trait])[0]


def characters_of(player: Player) -> list[Character]:
    """Each with `is_dead`. One whose making was undone is left out, unless it was played."""
    deaths = Account.objects.filter(character=OuterRef("pk"), kind=Account.Kind.DEATHS, balance=1)
    played = Event.objects.standing().filter(character=OuterRef("pk"))
    made = player.characters.exclude(~Exists(played), retired_at=F("created_at"))
    return list(made.annotate(is_dead=Exists(deaths)))


def is_dead(character: Character) -> bool:
    return character.accounts.filter(kind=Account.Kind.DEATHS, balance=1).exists()


def active_character(player: Player) -> Character | None:
    return usual_characters([player]).get(player.pk)


def party(campaign: Campaign, session: Session | None) -> list[Character]:
    """The living characters at that table. With none, each player's active one."""
    if session is None:
        return sorted(usual_characters(campaign.players.seated()).values(), key=str)
    return characters_at_table(who_came(session))


@prepared
def _traits(characters: list[UUID]) -> QuerySet[Trait]:
    return Trait.objects.filter(character__in=characters, retired_at=None)


@prepared
def _ever_checked(character: UUID) -> QuerySet[Trait]:
    counted = Account.objects.filter(trait=OuterRef("pk"), kind=Account.Kind.CHECKS)
    return Trait.objects.filter(Exists(counted), character=character, retired_at=None)


@prepared
def _last_entries(traits: list[UUID]) -> QuerySet[Entry, tuple[Any, ...]]:
    """An account's last entry holds its balance, and also says when and how it last moved."""
    last = Entry.objects.filter(account__trait__in=traits, position=F("account__entry_count"))
    return last.values_list(
        "account__trait", "account__kind", "balance_after", "amount", "event__at"
    )


def ratings_of(lines: list[Trait]) -> list[Rating]:
    ratings: dict[UUID, Rating] = {trait.pk: Rating(trait) for trait in lines}
    for trait, kind, balance, amount, at in _last_entries(list(ratings)):
        rating = ratings[trait]
        if kind == Account.Kind.CHECKS:
            rating.checks, rating.last_checks = balance, amount
            # A weapon's checks are traded away. Any other trait with none has had them undone.
            rating.checked_at = at if balance or rating.trait.is_weapon else None
            rating.is_fresh = timezone.now() - at < FLOURISH_LASTS
        elif kind == Account.Kind.RANKS:
            rating.ranks = balance
        else:
            rating.damage = balance
    return list(ratings.values())


def _sheet_order(trait: Trait) -> tuple[int, int, str]:
    place = _USUAL.get(trait.name, len(_USUAL))
    return _KINDS.index(Trait.Kind(trait.kind)), place, trait.name.casefold()
