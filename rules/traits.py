"""The lines that a character sheet starts with, and the limits on its numbers."""

from rules.errors import OutOfRange

STATS = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
SAVES = ("Fortitude", "Reflex", "Will")
NATURAL_AC = "Natural AC"
INITIATIVE = "Initiative"
AVERAGE_STAT = 10

MAX_TRAITS = 200
MAX_VALUE = 999
THREATS = (2, 20)
MULTIPLIERS = (2, 10)


def check_value(value: int, what: str) -> None:
    check_within((-MAX_VALUE, MAX_VALUE), value, what)


def check_within(limits: tuple[int, int], value: int, what: str) -> None:
    if not limits[0] <= value <= limits[1]:
        raise OutOfRange(what, *limits)
