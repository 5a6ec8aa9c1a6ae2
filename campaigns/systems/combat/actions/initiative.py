from dataclasses import dataclass

from campaigns.actions import access, characters, guards, traits
from campaigns.actions.traits import Named
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import action
from campaigns.models import Character, Event, Trait
from campaigns.queries.seating import gone_home
from campaigns.systems.checks import actions as checks
from campaigns.systems.combat.events import (
    INITIATIVE_DROP,
    INITIATIVE_ROLL,
    INITIATIVE_ROUND,
    FighterKey,
    InitiativeRoll,
)
from campaigns.systems.combat.queries import initiative
from campaigns.systems.combat.queries.initiative import Round, fighter_key
from rules import combat, names
from rules.dice import D20
from rules.errors import BadInput, Refusal
from rules.systems import System
from rules.traits import check_value
from rules.words import figure, signed

MAX_NPCS = 40


class NoCombat(Refusal):
    code = "no_combat"

    def __init__(self) -> None:
        super().__init__("No combat is on. The GM starts one from the Table page.")


@dataclass(frozen=True)
class Throw:
    """A PC's d20, or that of an NPC already in the combat. With no face, the app rolls."""

    who: Character | str
    face: int | None
    attacks: int = 1


@action(access.acts_for_tonight, System.COMBAT, name="roll_initiative")
def roll_initiative(
    books: Books, character: Character, *, face: int | None = None, attacks: int = 1
) -> None:
    _roll_for_pc(books, _round(books), character, face, attacks)


@action(access.runs_tonight, System.COMBAT, name="roll_for_several")
def roll_for_several(books: Books, *, round_number: int, throws: list[Throw]) -> None:
    now = _round(books)
    if now.number != round_number:
        raise AlreadyDone(
            f"This form is for round {round_number}, but it is round {now.number}. Open it again."
        )
    if not throws:
        raise BadInput("Type at least one d20, or tick someone for the app to roll.")
    for throw in throws:
        if isinstance(throw.who, Character):
            _roll_for_pc(books, now, throw.who, throw.face, throw.attacks)
        else:
            last = _last_roll(now, throw.who).details
            _roll(books, now, last["name"], throw.face, last["score"], throw.attacks)


@action(access.runs_tonight, System.COMBAT, name="roll_for_npc")
def roll_for_npc(
    books: Books, *, name: str, score: int = 0, face: int | None = None, attacks: int = 1
) -> None:
    now = _round(books)
    check_value(score, "The initiative score")
    if fighter_key(name) not in now.latest and len(now.npcs) >= MAX_NPCS:
        raise BadInput(f"A combat has at most {MAX_NPCS} NPCs. Let a group share one roll.")
    _roll(books, now, names.name(name), face, score, attacks)


@action(access.runs_tonight, System.COMBAT, name="roll_for_npcs")
def roll_for_npcs(books: Books) -> None:
    """The app rolls for each NPC of the last round who has yet to roll in this one."""
    now = _round(books)
    if not now.npcs_to_roll:
        raise AlreadyDone("Every NPC has rolled for this round.")
    for last in (roll.details for roll in now.npcs_to_roll):
        _roll(books, now, last["name"], None, last["score"], last["attacks"])


@action(access.runs_tonight, System.COMBAT, name="drop_npc")
def drop_npc(books: Books, *, name: str) -> None:
    last = _last_roll(_round(books), name)
    books.record(
        INITIATIVE_DROP,
        f"{last.details['name']} is out of the fight",
        details=FighterKey(key=last.details["key"]),
        rests_on=last,
        session=books.session,
    )


@action(access.runs_tonight, System.COMBAT, name="next_round")
def next_round(books: Books, *, after: int) -> None:
    now = _round(books)
    if now.number != after:
        raise AlreadyDone(f"It is already round {now.number}.")
    label = f"Round {now.number + 1}"
    books.record(INITIATIVE_ROUND, label, rests_on=now.opened_by, session=books.session)


def _round(books: Books) -> Round:
    if (now := initiative.current_round(guards.tonight(books))) is None:
        raise NoCombat
    return now


def _last_roll(now: Round, npc: str) -> Event:
    if (last := now.latest.get(fighter_key(npc))) is None:
        raise AlreadyDone(f"{npc} is not in this combat.")
    return last


def _roll_for_pc(
    books: Books, now: Round, character: Character, face: int | None, attacks: int
) -> None:
    characters.require_living(books, character)
    if gone_home(guards.tonight(books)).filter(pk=character.player_id).exists():
        raise BadInput(f"{character.player} is not at the table. Mark them present first.")
    trait = traits.on_sheet(books, character, Named(Trait.Kind.INITIATIVE, ""))
    draft = _roll(books, now, character, face, traits.rating(books, trait).value, attacks)
    if draft.event.details["face"] == combat.NATURAL_20 and _earns_its_check(books, draft):
        checks.add_checks(books, draft, trait)


def _roll(
    books: Books, now: Round, who: Character | str, face: int | None, score: int, attacks: int
) -> Draft:
    character = who if isinstance(who, Character) else None
    key = fighter_key(character.pk if character else str(who))
    if now.has_rolled(key):
        raise AlreadyDone(f"{who} has already rolled for round {now.number}.")
    roll = D20.typed_or_rolled(face, books.ask.random)
    fighter = combat.Combatant(str(who), character is not None, roll.natural, score, attacks)
    total = figure(fighter.face + score)
    draft = books.record(
        INITIATIVE_ROLL,
        f"Initiative {total}" if character else f"Initiative {total} for {who}",
        about=character,
        summary=f"{fighter.face} on the d20, {signed(score)}",
        details=InitiativeRoll(
            key=key,
            name=str(who),
            face=fighter.face,
            score=score,
            attacks=attacks,
        ),
        by_chance=roll.by_app,
        rests_on=now.opened_by,
        session=books.session,
    )
    now.latest[key] = draft.event
    return draft


def _earns_its_check(books: Books, roll: Draft) -> bool:
    """Where only the GM records checks, a player's word for a 20 is not enough."""
    if not books.campaign.uses(System.CHECKS):
        return False
    runs_it = books.actor is None or guards.tonight(books).is_run_by(books.actor)
    return runs_it or roll.event.by_chance or not books.campaign.rulings.checks_gm_only
