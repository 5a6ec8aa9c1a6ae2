"""The lines that a character sheet starts with, and the limits on its numbers."""

from rules.errors import check_range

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
    check_range(what, value, -MAX_VALUE, MAX_VALUE)
