"""Criticals and well-placed blows. Each roll is an event, so reloading never rolls again."""

from typing import Any

from campaigns.actions import access, characters, traits
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import action
from campaigns.models import Character, Event, Trait
from campaigns.systems.combat.events import (
    BLOW_CRITICAL,
    BLOW_DAMAGE,
    BLOW_WELL_PLACED,
    CriticalRoll,
    DamageRoll,
    Strike,
    WellPlaced,
)
from campaigns.systems.combat.queries import blows
from rules import combat, names
from rules.dice import D100, MAX_MODIFIER, Dice
from rules.errors import BadInput, NotAllowed, check_range
from rules.systems import System

MAX_ROLLS = 20


def _struck_it(ask: Ask, event: Event) -> None:
    if event.character is None:
        raise NotAllowed("That is not a character's blow.")
    access.acts_for_tonight(ask, event.character)


@action(_struck_it, System.COMBAT, name="follow_natural_20")
def follow_natural_20(books: Books, natural_20: Event, *, percentile: str = "") -> Event:
    """The critical that goes with a weapon's check. A blank `percentile` is rolled by the app."""
    weapons = books.campaign.traits.filter(character=natural_20.character, kind=Trait.Kind.WEAPON)
    weapon = weapons.filter(pk=natural_20.details.get("trait")).first()
    if weapon is None or not natural_20.can_be_reversed:
        raise BadInput("A critical needs a natural 20 with a weapon that has not been undone.")
    once = books.once(f"critical:{natural_20.pk}", "That critical has already been rolled.")
    return _critical(books, weapon.character, weapon, percentile, rests_on=natural_20, once=once)


@action(access.acts_for_tonight, System.COMBAT, name="strike_critical")
def strike_critical(
    books: Books, character: Character, *, attack: Trait | str, percentile: str = ""
) -> Event:
    """A critical that earns no check. `attack` is a weapon, or the name of a spell."""
    characters.require_living(books, character)
    return _critical(books, character, attack, percentile)


@action(access.acts_for_tonight, System.COMBAT, name="place_blow")
def place_blow(books: Books, character: Character, *, weapon: Trait) -> Event:
    characters.require_living(books, character)
    return books.record(
        BLOW_WELL_PLACED,
        f"Well-placed blow with {weapon}",
        about=character,
        summary=f"Damage ×{weapon.multiplier}",
        details=WellPlaced(**_damage_of(books, character, weapon), multiplier=weapon.multiplier),
        session=books.session,
    ).event


@action(_struck_it, System.COMBAT, name="roll_damage")
def roll_damage(
    books: Books,
    struck: Event,
    *,
    rolled: int,
    faces: str = "",
    dice: str = "",
    bonus: int | None = None,
) -> None:
    """The first damage, or its oomph. `rolled` counts the rolls that the asker has seen."""
    if struck.action not in blows.BLOWS:
        raise BadInput("That is not a blow.")
    blow = blows.blow_of(struck)
    if rolled != len(blow.damage):
        raise AlreadyDone("That damage has already been rolled.")
    if not blow.can_roll:
        raise combat.NoOomph if blow.damage else BadInput("That blow has no damage to roll.")
    if rolled >= MAX_ROLLS:
        raise BadInput(f"Damage is rolled at most {MAX_ROLLS} times.")
    if blow.damage:
        thrown, bonus = Dice.parse(blow.dice), blow.bonus
    else:
        thrown = Dice.parse(dice or blow.dice)
        if bonus is None:
            bonus = thrown.modifier or blow.bonus
        thrown, bonus = combat.one_modifier(thrown, bonus)
    check_range("The bonus", bonus, -MAX_MODIFIER, MAX_MODIFIER)
    roll = thrown.typed_or_rolled(faces, books.ask.random)
    event = books.record(
        BLOW_DAMAGE,
        "Oomph" if blow.damage else "Damage",
        about=struck.character,
        details=DamageRoll(dice=str(roll.dice), bonus=bonus, faces=list(roll.faces)),
        by_chance=roll.by_app,
        rests_on=blow.damage[-1] if blow.damage else struck,
        session=books.session,
    ).event
    event.summary = blows.Blow(struck, [*blow.damage, event]).working


def _critical(
    books: Books, character: Character, attack: Trait | str, percentile: str, **fields: Any
) -> Event:
    if isinstance(attack, Trait):
        damage = _damage_of(books, character, attack)
    else:
        attack, damage = names.name(attack, "The spell's name"), Strike(dice="", bonus=0)
    roll = D100.typed_or_rolled(percentile, books.ask.random)
    hit = combat.critical(roll.natural)
    result = "instant death" if hit.fatal else f"damage ×{hit.multiplier}"
    return books.record(
        BLOW_CRITICAL,
        f"Critical with {attack}",
        about=character,
        summary=f"d% {roll.natural % 100:02}: {hit.location}, {result}",
        details=CriticalRoll(**damage, percentile=roll.natural),
        by_chance=roll.by_app,
        session=books.session,
        **fields,
    ).event


def _damage_of(books: Books, character: Character, weapon: Trait) -> Strike:
    if not traits.on_sheet(books, character, weapon).is_weapon:
        raise BadInput(f"{weapon} is not a weapon.")
    return {"dice": weapon.damage_dice, "bonus": traits.rating(books, weapon).damage_bonus}
