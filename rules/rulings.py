"""The readings of the rules that a campaign can change."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self, TypeVar

from rules import keys
from rules.errors import BadInput, OutOfRange
from rules.systems import System

Value = bool | int | tuple[int, ...]
V = TypeVar("V", bound=Value)

MAX_LISTED = 20


@dataclass(frozen=True)
class Setting:
    """All that a form or a Rules page needs to show one ruling."""

    key: str
    default: Value
    system: System
    label: str
    help: str
    choices: tuple[tuple[bool, str], ...] = ()
    limits: tuple[int, int] | None = None

    def describe(self, value: Value) -> str:
        if isinstance(value, bool):
            return dict(self.choices)[value]
        if isinstance(value, tuple):
            return ", ".join(map(str, value))
        return str(value) if value else "Off"

    def check(self, value: Value) -> None:
        if self.limits is None:
            return
        numbers = value if isinstance(value, tuple) else (value,)
        if not 1 <= len(numbers) <= MAX_LISTED:
            raise BadInput(f"Give 1 to {MAX_LISTED} numbers.")
        low, high = self.limits
        if not all(low <= number <= high for number in numbers):
            raise OutOfRange(self.label, low, high)
        if list(numbers) != sorted(set(numbers)):
            raise BadInput("Give each number once, from lowest to highest.")


def _ruling(default: V, system: System, label: str, help: str, **allowed: object) -> V:
    return field(
        default=default, metadata={"system": system, "label": label, "help": help, **allowed}
    )


@dataclass(frozen=True, kw_only=True)
class Rulings:
    checks_gm_only: bool = _ruling(
        False,
        System.CHECKS,
        "Who records checks",
        "Either way, every check shows in the history and can be undone.",
        choices=((False, "Players record their own"), (True, "Only the GM")),
    )
    hide_levels: bool = _ruling(
        False,
        System.EXPERIENCE,
        "Levels",
        "Level L needs 500 × L × (L − 1) EXP. Hide levels if your game uses another table.",
        choices=((False, "Shown beside EXP"), (True, "Hidden")),
    )
    gm_also_draws: bool = _ruling(
        False,
        System.FATE_DECK,
        "Who draws on a natural 1",
        "Every card drawn lies before the GM until it is played.",
        choices=((False, "Whoever rolled it"), (True, "The roller and the GM, one card each")),
    )
    half_level_rounds_up: bool = _ruling(
        False,
        System.SPECIAL_CHARACTERS,
        "Half of an odd level",
        "A Special Character starts with the EXP for half its level.",
        choices=((False, "Rounds down"), (True, "Rounds up")),
    )
    hero_save_each_session: bool = _ruling(
        False,
        System.COMBAT,
        "How often a character gets a hero save",
        "It is rolled on reaching −10 hit points or facing death.",
        choices=((False, "Once, until the GM restores it"), (True, "Once per session")),
    )
    providence_exempt: bool = _ruling(
        False,
        System.FORTUNE,
        "Providence and the Score",
        "Within the Score, one player alone must hold 10 points for a Minor and 55 for a Major.",
        choices=((False, "Limited by the Score"), (True, "Exempt from the Score")),
    )
    joint_benefits: bool = _ruling(
        True,
        System.FORTUNE,
        "Joining in one benefit",
        "Each player pledges within their own Score. All are charged at once, or none is.",
        choices=((True, "Several players may join"), (False, "One player pays it all")),
    )
    chapter_refills_confidence: bool = _ruling(
        False,
        System.CONFIDENCE,
        "A new chapter",
        "Confidence is always full at the start of a story.",
        choices=((False, "Leaves Confidence as it is"), (True, "Refills Confidence")),
    )
    player_chooses_rest: bool = _ruling(
        False,
        System.CONFIDENCE,
        "A night's rest",
        "A night gives back 1 Confidence or 1 Long-Term Fatigue level.",
        choices=((False, "Restores Fatigue first"), (True, "Restores what the player chooses")),
    )
    roll_over: bool = _ruling(
        False,
        System.POOL,
        "Which rolls are better",
        "Decides whether a helpful d4 is shown with a minus or a plus.",
        choices=((False, "Lower: a roll-under game"), (True, "Higher: a roll-over game")),
    )
    enemy_critical_flips_all: bool = _ruling(
        True,
        System.POOL,
        "An enemy's critical",
        "It needs as many Calamity as there are players present.",
        choices=((True, "Flips all Calamity"), (False, "Flips only that many")),
    )
    gm_prompts: bool = _ruling(
        False,
        System.POOL,
        "Prompts to spend Calamity",
        "For a GM who finds it hard to be cruel. A prompt never spends by itself.",
        choices=((False, "Off"), (True, "On")),
    )
    combat_prompts: tuple[int, ...] = _ruling(
        (4, 8, 12, 13),
        System.POOL,
        "NPC rolls that prompt in combat",
        "After the last of them the count starts afresh.",
        limits=(1, 100),
    )
    other_prompt_every: int = _ruling(
        7,
        System.POOL,
        "NPC rolls per prompt outside combat",
        "The players' own rolls are never counted.",
        limits=(1, 100),
    )
    hoarding_minutes: int = _ruling(
        60,
        System.POOL,
        "Minutes before Fortune must be spent",
        "The clock stops during breaks and while there is no Fortune. 0 switches it off.",
        limits=(0, 600),
    )

    def __post_init__(self) -> None:
        for setting in SETTINGS:
            with keys.at(setting.key):
                setting.check(getattr(self, setting.key))

    @classmethod
    def from_mapping(cls, values: Mapping[str, object]) -> Self:
        return keys.read(cls, values)

    def as_mapping(self) -> dict[str, Any]:
        return {setting.key: keys.plain(getattr(self, setting.key)) for setting in SETTINGS}


SETTINGS: tuple[Setting, ...] = tuple(
    Setting(ruling.name, getattr(Rulings, ruling.name), **ruling.metadata)
    for ruling in fields(Rulings)
)
