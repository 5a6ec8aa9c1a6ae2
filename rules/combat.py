"""Combat: criticals and their damage, ties, initiative and the hero save."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from rules.dice import D20, D100, Dice, Roll
from rules.errors import BadInput, Refusal, check_range
from rules.rulings import Rulings
from rules.words import figure, signed

Who = TypeVar("Who")

NATURAL_20 = 20
HERO_SAVE_TARGET = 20
MAX_ATTACKS = 10
LEAST_DAMAGE = 1
INITIATIVE_PER_ATTACK = -4
PENALTY_PER_ATTACK = -5


@dataclass(frozen=True)
class Critical:
    """A row of the d% table. Instant death has no multiplier."""

    low: int
    high: int
    location: str
    multiplier: int | None

    @property
    def fatal(self) -> bool:
        return self.multiplier is None


CRITICALS = (
    Critical(1, 10, "Foot or toe", 2),
    Critical(11, 20, "Left leg", 3),
    Critical(21, 30, "Right leg", 3),
    Critical(31, 40, "Groin", 4),
    Critical(41, 50, "Hand or finger", 2),
    Critical(51, 60, "Left arm", 3),
    Critical(61, 70, "Right arm", 3),
    Critical(71, 80, "Lower chest", 3),
    Critical(81, 90, "Heart", 4),
    Critical(91, 99, "Head", 5),
    Critical(100, 100, "Head", None),
)


@dataclass(frozen=True)
class Combatant(Generic[Who]):
    """Someone in the round. `who` is whatever the caller knows them by."""

    who: Who
    is_pc: bool
    face: int
    score: int = 0
    attacks: int = 1

    def __post_init__(self) -> None:
        D20.typed([self.face])
        check_range("The number of attacks", self.attacks, 1, MAX_ATTACKS)


@dataclass(frozen=True)
class Turn(Generic[Who]):
    combatant: Combatant[Who]
    attack: int

    @property
    def initiative(self) -> int:
        first = self.combatant.face + self.combatant.score
        return first + INITIATIVE_PER_ATTACK * (self.attack - 1)

    @property
    def penalty(self) -> int:
        return PENALTY_PER_ATTACK * (self.attack - 1)


class NoOomph(Refusal):
    code = "no_oomph"

    def __init__(self) -> None:
        super().__init__("Damage is rolled again only while every die shows its maximum.")


class HeroSaveUsed(Refusal):
    code = "hero_save_used"

    def __init__(self, name: str, rulings: Rulings) -> None:
        back = "next session" if rulings.hero_save_each_session else "when the GM restores it"
        super().__init__(f"{name}'s hero save is used. It comes back {back}.")


def critical(percentile: int) -> Critical:
    D100.typed([percentile])
    return next(row for row in CRITICALS if percentile <= row.high)


def damage(dice: Iterable[int], multiplier: int, modifier: int) -> int:
    """A hit always hurts, however large the penalty."""
    return max(LEAST_DAMAGE, sum(dice) * multiplier + modifier)


def one_modifier(dice: Dice, bonus: int) -> tuple[Dice, int]:
    """A sheet writes a weapon's bonus after its dice, so `1d8+2` and a bonus of 2 are one +2."""
    if dice.modifier and bonus not in (0, dice.modifier):
        raise BadInput(
            f"{dice} has a bonus of {signed(dice.modifier)}, but the bonus given is "
            f"{signed(bonus)}. Type the dice alone, and put the whole bonus in its own box."
        )
    return replace(dice, modifier=0), dice.modifier or bonus


def working(dice: Sequence[int], multiplier: int, modifier: int) -> str:
    """The damage written out, as in `(8 + 3) × 3 + 2 = 35`."""
    added = " + ".join(map(str, dice))
    terms = [f"({added})" if len(dice) > 1 else added, "×", str(multiplier)]
    if modifier:
        terms += [signed(modifier)[0], str(abs(modifier))]
    dealt = damage(dice, multiplier, modifier)
    is_least = dealt > sum(dice) * multiplier + modifier
    result = f"gives {dealt}, the least that a hit does" if is_least else f"= {figure(dealt)}"
    return f"{' '.join(terms)} {result}"


def has_oomph(rolls: Sequence[Roll]) -> bool:
    """Whether a critical's damage, rolled this far, may be rolled again."""
    return bool(rolls) and all(roll.is_maximum for roll in rolls)


def pc_hits(total: int, armour_class: int) -> bool:
    return total >= armour_class


def npc_hits(total: int, armour_class: int) -> bool:
    """The PC wins a tie, whichever side attacks."""
    return total > armour_class


def countdown(combatants: Iterable[Combatant[Who]]) -> list[Turn[Who]]:
    """Every attack of the round, highest first. Ties go to PCs, then to the higher score."""
    turns = (Turn(one, attack + 1) for one in combatants for attack in range(one.attacks))
    return sorted(
        turns, key=lambda turn: (-turn.initiative, not turn.combatant.is_pc, -turn.combatant.score)
    )


def ability_modifier(stat: int) -> int:
    return (stat - 10) // 2


def hero_save(face: int, charisma_modifier: int) -> bool:
    return D20.typed([face]).natural + charisma_modifier >= HERO_SAVE_TARGET
