"""The table pool: shared Fortune and Calamity tokens that flip when spent."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

from rules.currency import check_affordable
from rules.dice import D4, D6, Dice
from rules.errors import BadInput, Question, Refusal
from rules.rulings import Rulings

STACKING_WINDOW = timedelta(seconds=30)
SAME_ROLL = "same_roll"


class Side(StrEnum):
    FORTUNE = "fortune"
    CALAMITY = "calamity"

    @property
    def label(self) -> str:
        """Named apart from the Fortune that players earn in stories."""
        return "table Fortune" if self is Side.FORTUNE else "Calamity"

    @property
    def other(self) -> "Side":
        return Side.CALAMITY if self is Side.FORTUNE else Side.FORTUNE


class Kind(StrEnum):
    ROLL = "roll"
    DAMAGE = "damage"
    EVENT = "event"
    CRITICAL = "critical"


@dataclass(frozen=True)
class Pool:
    fortune: int
    calamity: int

    @property
    def total(self) -> int:
        return self.fortune + self.calamity

    def held(self, side: Side) -> int:
        return self.fortune if side == Side.FORTUNE else self.calamity

    def flip(self, side: Side, tokens: int) -> "Pool":
        gained = -tokens if side == Side.FORTUNE else tokens
        return Pool(self.fortune + gained, self.calamity - gained)


@dataclass(frozen=True)
class Spend:
    """One use of tokens. A cost of None is one token for each player present."""

    slug: str
    name: str
    side: Side
    kind: Kind
    cost: int | None = 1
    hinders: bool = False

    @property
    def die(self) -> Dice | None:
        return {Kind.ROLL: D4, Kind.DAMAGE: D6}.get(self.kind)


SPENDS = {
    spend.slug: spend
    for spend in (
        Spend("better-roll", "My roll 1d4 better", Side.FORTUNE, Kind.ROLL),
        Spend("damage", "+1d6 damage", Side.FORTUNE, Kind.DAMAGE),
        Spend("lucky-event", "A lucky event", Side.FORTUNE, Kind.EVENT),
        Spend("critical", "Critical", Side.FORTUNE, Kind.CRITICAL, cost=3),
        Spend("worse-roll", "A player's roll 1d4 worse", Side.CALAMITY, Kind.ROLL, hinders=True),
        Spend("enemy-roll", "An enemy's roll 1d4 better", Side.CALAMITY, Kind.ROLL),
        Spend("enemy-damage", "+1d6 enemy damage", Side.CALAMITY, Kind.DAMAGE),
        Spend("unlucky-event", "An unlucky event", Side.CALAMITY, Kind.EVENT),
        Spend("enemy-critical", "Enemy critical", Side.CALAMITY, Kind.CRITICAL, cost=None),
    )
}


class MaybeSameRoll(Question):
    code = "maybe_same_roll"
    answer = "It is a different roll"

    def __init__(self, earlier: Spend) -> None:
        super().__init__(
            f"A token was just spent on “{earlier.name}”. A roll takes one die at most, and no "
            "token may cancel another or stack on it. Is this a different roll?"
        )

    @property
    def answers(self) -> dict[str, str]:
        return super().answers | {SAME_ROLL: "It is the same roll"}


class SameRoll(Refusal):
    code = "same_roll"

    def __init__(self) -> None:
        super().__init__("That roll already has its die. Tokens never stack or cancel.")


def spend_named(slug: str) -> Spend:
    if slug not in SPENDS:
        raise BadInput(f"The pool has no spend called {slug[:40]!r}. It has: {', '.join(SPENDS)}.")
    return SPENDS[slug]


def opening(rolls: Iterable[int]) -> Pool:
    """The tokens that these d4 add, whether at the start or from one latecomer."""
    faces = [D4.typed([roll]).natural for roll in rolls]
    return Pool(
        fortune=sum(face for face in faces if face <= 2),
        calamity=sum(face - 2 for face in faces if face > 2),
    )


def price(spend: Spend, *, players: int) -> int:
    return spend.cost or max(1, players)


def flips(spend: Spend, pool: Pool, *, players: int, rulings: Rulings) -> int:
    """How many tokens a spend turns over. Refuses one that its side cannot afford."""
    held, cost = pool.held(spend.side), price(spend, players=players)
    check_affordable(spend.side.label, held=held, cost=cost)
    return held if spend.cost is None and rulings.enemy_critical_flips_all else cost


def modifier(spend: Spend, face: int, rulings: Rulings) -> int:
    """The spend's die with the sign that the table adds to its roll."""
    if spend.kind == Kind.DAMAGE:
        return face
    better = face if rulings.roll_over else -face
    return -better if spend.hinders else better


def check_stacking(spend: Spend, earlier: Iterable[tuple[Spend, timedelta]]) -> None:
    """Asks before a die that may fall on the same roll as one spent only moments ago."""
    for other, age in earlier:
        if spend.die and other.kind == spend.kind and age <= STACKING_WINDOW:
            raise MaybeSameRoll(other)
