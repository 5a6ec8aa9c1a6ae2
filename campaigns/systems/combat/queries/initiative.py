"""The round that is being fought, worked out from the session's standing events."""

from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from campaigns.models import Character, Event, Session, Trait
from campaigns.models.prepared import prepared
from campaigns.queries.characters import CharacterSheet, sheets_of
from campaigns.queries.seating import characters_at_table, gone_home, who_came
from campaigns.systems.combat.events import (
    COMBAT_END,
    COMBAT_START,
    INITIATIVE_DROP,
    INITIATIVE_ROLL,
    INITIATIVE_ROUND,
)
from rules import combat, names


@dataclass
class Round:
    """`latest` is each fighter's last roll in this combat, by `fighter_key`.

    `out` has the keys of the PCs who have since died, retired or gone home.
    """

    opened_by: Event
    number: int = 1
    latest: dict[str, Event] = field(default_factory=dict)
    out: set[str] = field(default_factory=set)

    def has_rolled(self, key: str) -> bool:
        return key in self.latest and self.latest[key].rests_on_id == self.opened_by.pk

    @property
    def npcs(self) -> list[Event]:
        return [roll for roll in self.latest.values() if roll.character_id is None]

    @property
    def npcs_to_roll(self) -> list[Event]:
        return [roll for roll in self.npcs if not self.has_rolled(roll.details["key"])]

    @property
    def countdown(self) -> list[combat.Turn[str]]:
        return combat.countdown(
            combat.Combatant(
                roll.details["name"],
                is_pc=roll.character_id is not None,
                face=roll.details["face"],
                score=roll.details["score"],
                attacks=roll.details["attacks"],
            )
            for key, roll in self.latest.items()
            if self.has_rolled(key) and key not in self.out
        )


@dataclass(frozen=True)
class Fighter:
    """A PC or an NPC's name, with the attacks that they had last time."""

    who: Character | str
    score: int
    attacks: int

    @property
    def key(self) -> str:
        return fighter_key(self.who.pk if isinstance(self.who, Character) else self.who)


def fighter_key(who: UUID | str) -> str:
    """A character's id, or an NPC's name."""
    return str(who) if isinstance(who, UUID) else f"npc:{names.key(who)}"


def current_round(session: Session) -> Round | None:
    now = None
    for event in _latest_combat(session):
        if event.action in (COMBAT_START, COMBAT_END):
            now = Round(event) if event.action == COMBAT_START else None
        elif now and event.action == INITIATIVE_ROUND:
            now.opened_by, now.number = event, now.number + 1
        elif now and event.action == INITIATIVE_ROLL:
            now.latest[event.details["key"]] = event
            if event.character_id and not vars(event)["is_fighting"]:
                now.out.add(event.details["key"])
        elif now:
            now.latest.pop(event.details["key"], None)
    return now


@prepared
def _latest_combat(session: Session) -> QuerySet[Event]:
    events = session.events.standing()
    marks = events.filter(action__in=[COMBAT_START, COMBAT_END]).order_by("-number")
    actions = [COMBAT_START, COMBAT_END, INITIATIVE_ROUND, INITIATIVE_ROLL, INITIATIVE_DROP]
    since = events.filter(action__in=actions, number__gte=marks.values("number")[:1])
    fighting = Character.objects.in_play().exclude(player__in=gone_home(session))
    is_fighting = Exists(fighting.filter(pk=OuterRef("character")))
    return since.annotate(is_fighting=is_fighting).order_by("number")


def is_to_roll(character: Character, session: Session) -> bool:
    """Whether a round has begun without this character's initiative, in one small query."""
    return _last_word.first(character, session) in (COMBAT_START, INITIATIVE_ROUND)


@prepared
def _last_word(character: Character, session: Session) -> QuerySet[Event, str]:
    is_here = Exists(session.attendances.at_table().filter(player__characters=character))
    marks = Q(action__in=[COMBAT_START, COMBAT_END, INITIATIVE_ROUND])
    own = Q(action=INITIATIVE_ROLL, character=character)
    events = session.events.standing().filter(marks | own, is_here)
    return events.order_by("-number").values_list("action", flat=True)[:1]


def heroes(session: Session) -> list[Character]:
    return characters_at_table(who_came(session))


def still_to_roll(now: Round, session: Session) -> list[Character | str]:
    return still_to_roll_among(now, heroes(session))


def still_to_roll_among(now: Round, here: list[Character]) -> list[Character | str]:
    pcs = [hero for hero in here if not now.has_rolled(fighter_key(hero.pk))]
    return [*pcs, *(roll.details["name"] for roll in now.npcs_to_roll)]


def fighters(session: Session, now: Round) -> list[Fighter]:
    """Everyone in the combat, in an order that their rolls do not change."""
    sheets = sheets_of(heroes(session))
    attacks = _usual_attacks([sheet.character.pk for sheet in sheets])
    pcs = [Fighter(sheet.character, _score(sheet), attacks[sheet.character.pk]) for sheet in sheets]
    npcs = (roll.details for roll in now.npcs)
    return pcs + [Fighter(last["name"], last["score"], last["attacks"]) for last in npcs]


def usual_attacks(character: UUID) -> int:
    return _usual_attacks([character])[character]


def _usual_attacks(characters: list[UUID]) -> dict[UUID, int]:
    rolls = Event.objects.standing().filter(character=OuterRef("pk"), action=INITIATIVE_ROLL)
    last = Subquery(rolls.order_by("-number").values("details")[:1])
    found = Character.objects.filter(pk__in=characters).values_list("pk", last)
    return {pk: details["attacks"] if details else 1 for pk, details in found}


def _score(sheet: CharacterSheet) -> int:
    return sum(each.value for each in sheet.of_kind(Trait.Kind.INITIATIVE))
