"""The systems that a campaign switches on and off, each by itself."""

from typing import Self

from rules.open_enum import OpenEnum


class System(OpenEnum):
    PLAYER_POINTS = "player-points"
    CHECKS = "checks"
    EXPERIENCE = "experience"
    FATE_DECK = "fate-deck"
    SPECIAL_CHARACTERS = "special-characters"
    COMBAT = "combat"
    FORTUNE = "fortune"
    CONFIDENCE = "confidence"
    POOL = "pool"

    @classmethod
    def declare(cls, value: str, label: str = "", summary: str = "") -> Self:
        system = super().declare(value)
        _WORDS[system] = (label or value, summary)
        return system

    @property
    def label(self) -> str:
        return _WORDS[self][0]

    @property
    def summary(self) -> str:
        return _WORDS[self][1]


_WORDS: dict[str, tuple[str, str]] = {
    System.PLAYER_POINTS: ("Player Points", "Earned every session, spent on rerolls and boons."),
    System.CHECKS: ("Checks", "A natural 20 earns a check; ten raise a skill, stat or weapon."),
    System.EXPERIENCE: ("EXP marks", "Checks and notches that add up to levels."),
    System.FATE_DECK: ("Fate deck", "A natural 1 draws a card for the GM to interpret."),
    System.SPECIAL_CHARACTERS: ("Special Characters", "Born from ten Fate cards."),
    System.COMBAT: ("Combat", "Criticals, initiative and the hero save."),
    System.FORTUNE: ("Story Fortune", "Earned when a story ends, limited by its pyramid Score."),
    System.CONFIDENCE: ("Confidence", "Full at the start of each story, restored by rest."),
    System.POOL: ("Table pool", "Shared Fortune and Calamity tokens that flip when spent."),
}

# Released, and so kept for other programs. Ours ask each system what it adds.
STORY_SYSTEMS = frozenset({System.FORTUNE, System.CONFIDENCE})
SESSION_SYSTEMS = frozenset(System) - STORY_SYSTEMS
CHARACTER_SYSTEMS = frozenset(System) - {System.POOL}
