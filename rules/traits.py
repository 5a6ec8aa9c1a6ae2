"""The lines that a character sheet starts with, and the limits on its numbers."""

from rules import names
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


def spelled_out(stat: str) -> str:
    """`Cha` is Charisma, as on a paper sheet. Any other name is returned as it is."""
    return next(
        (name for name in STATS if names.key(stat) in (name.lower(), name[:3].lower())), stat
    )


def check_value(value: int, what: str) -> None:
    check_range(what, value, -MAX_VALUE, MAX_VALUE)
