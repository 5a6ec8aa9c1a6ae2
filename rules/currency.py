"""What any currency can be: how it is earned, capped, refilled and spent."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Self

from rules.errors import BadInput, Short, check_range
from rules.levels import Level, level_at
from rules.looks import Drawn, Icon, Tint
from rules.moments import SESSION_END, SESSION_START, Does, Step
from rules.open_enum import OpenEnum

PLAYER_POINTS = "player-points"
EXPERIENCE = "exp"
FORTUNE = "fortune"

MAX_AMOUNT = 10_000_000
MAX_MARKS = 99
YEARLY_DAYS = 300


class HeldBy(StrEnum):
    PLAYER = "player"
    CHARACTER = "character"
    PARTY = "party"
    GM = "gm"


class AwardedAt(StrEnum):
    SESSION = "session"
    STORY = "story"


class CapAt(StrEnum):
    EARNING = "earning"
    SESSION_END = "session-end"


class Refill(StrEnum):
    NONE = "none"
    SET = "set"
    ADD = "add"


class Rarity(StrEnum):
    """How often an award is expected. More often than that warns, and is allowed."""

    ANY = "any"
    ONE_PLAYER = "one-player"
    YEARLY = "yearly"


class StartedBy(StrEnum):
    """Who, besides the GM, can start an award."""

    GM = "gm"
    CLAIM = "claim"
    REQUEST = "request"
    BARGAIN = "bargain"
    VOTE = "vote"


class LimitFor(StrEnum):
    EACH = "each"
    TABLE = "table"


class PaidTo(StrEnum):
    BUYER = "buyer"
    OTHER = "other"
    EVERYONE = "everyone"
    PARTY = "party"
    GM = "gm"


class Pricing(StrEnum):
    FIXED = "fixed"
    RANGE = "range"
    ALL = "all"


class Effect(OpenEnum):
    NONE = "none"
    NAMED = "named"
    NIGHT = "night"
    TABLE_NIGHT = "table-night"
    BANKED = "banked"
    BANKED_20 = "banked-20"
    RAISE_STAT = "raise-stat"
    RAISE_SAVE = "raise-save"
    RAISE_SKILL = "raise-skill"
    RAISE_AC = "raise-ac"
    ITEM = "item"
    KILL = "kill"
    RESURRECT = "resurrect"
    SPECIAL_CHARACTER = "special-character"
    ROLL_BONUS = "roll-bonus"
    PROVIDENCE = "providence"

    @property
    def label(self) -> str:
        return EFFECT_WORDS[self]

    @classmethod
    def declare(cls, value: str, label: str = "") -> Self:
        effect = super().declare(value)
        EFFECT_WORDS[effect] = label or value
        return effect


EFFECT_WORDS: dict[StrEnum, str] = {
    Effect.NONE: "Just the spend",
    Effect.NAMED: "Something the buyer names",
    Effect.NIGHT: "An effect on the buyer, for the session",
    Effect.TABLE_NIGHT: "An effect on the table, for the session",
    Effect.BANKED: "A use, banked for later",
    Effect.BANKED_20: "A natural 20, banked for later",
    Effect.RAISE_STAT: "A raise to a stat",
    Effect.RAISE_SAVE: "A raise to a save",
    Effect.RAISE_SKILL: "Ranks in a skill",
    Effect.RAISE_AC: "A raise to natural AC",
    Effect.ITEM: "An item or Gift",
    Effect.KILL: "A death",
    Effect.RESURRECT: "A resurrection",
    Effect.SPECIAL_CHARACTER: "A Special Character",
    Effect.ROLL_BONUS: "+1 a point on one roll",
    Effect.PROVIDENCE: "A benefit of Providence",
}


@dataclass(frozen=True, kw_only=True)
class Payout:
    """What an option pays besides charging. An `amount` of 0 is as much as was paid."""

    currency: str
    to: PaidTo
    amount: int = 0


@dataclass(frozen=True, repr=False)
class _Line:
    def __repr__(self) -> str:
        """A request's fingerprint covers this, so keys from `description` on show only if set.

        That keeps the fingerprint of a request that was made before there were such keys.
        """
        keys = fields(self)
        first_added = [key.name for key in keys].index("description")
        shown = (
            f"{key.name}={value!r}"
            for place, key in enumerate(keys)
            if (value := getattr(self, key.name)) != key.default or place < first_added
        )
        return f"{type(self).__name__}({', '.join(shown)})"


@dataclass(frozen=True, kw_only=True, repr=False)
class ReasonRule(_Line):
    """A line of the award table. It pays from `low` to `high`; a penalty is negative."""

    slug: str
    name: str
    heading: str = ""
    low: int
    high: int
    routine: bool = False
    repeatable: bool = False
    rarity: Rarity = Rarity.ANY
    retired: bool = False
    description: str = ""
    started_by: StartedBy = StartedBy.GM
    refusal_price: int = 0
    # So many times between two marks of `limit_per`. Lines in one `limit_group` count together.
    limit: int = 0
    limit_per: str = SESSION_START
    limit_for: LimitFor = LimitFor.EACH
    limit_group: str = ""


@dataclass(frozen=True, kw_only=True, repr=False)
class OptionRule(_Line):
    """A line of the spend table. A ranged price runs from `price` to `max_price`, if any."""

    slug: str
    name: str
    pricing: Pricing = Pricing.FIXED
    price: int
    max_price: int | None = None
    effect: Effect = Effect.NONE
    gain: str = ""
    approval: bool = False
    retired: bool = False
    description: str = ""
    quoted: bool = False
    payouts: tuple[Payout, ...] = ()
    limit: int = 0
    limit_per: str = SESSION_START
    limit_for: LimitFor = LimitFor.EACH
    limit_group: str = ""


@dataclass(frozen=True, kw_only=True, repr=False)
class CurrencyRule(_Line):
    slug: str
    name: str
    system: str = ""
    held_by: HeldBy = HeldBy.PLAYER
    awarded_at: AwardedAt = AwardedAt.SESSION
    cap: int | None = None
    cap_at: CapAt = CapAt.EARNING
    refill: Refill = Refill.NONE
    refill_amount: int = 0
    lapses: bool = False
    pyramid: bool = False
    assistance: bool = False
    gifts: bool = False
    retired: bool = False
    reasons: tuple[ReasonRule, ...] = ()
    options: tuple[OptionRule, ...] = ()
    description: str = ""
    secret: bool = False
    start: int = 0
    start_per_player: bool = False
    steps: tuple[Step, ...] = ()
    own_name: str = ""
    divides_into: str = ""
    colour: Tint = Tint.GOLD
    icon: Icon = Icon.STAR
    drawn: Drawn = Drawn.NUMBER
    levels: tuple[int, ...] = ()
    level_step: int = 0
    usual_award: str = ""
    usual_spend: str = ""

    @property
    def is_shared(self) -> bool:
        return self.held_by in (HeldBy.PARTY, HeldBy.GM)

    @property
    def cap_on_earning(self) -> int | None:
        """The most that can be held even for a moment. The other cap waits for a session's end."""
        return self.cap if self.cap_at == CapAt.EARNING else None

    def can_be_paid(self, to: PaidTo) -> bool:
        if self.is_shared:
            return to == PaidTo(self.held_by)
        return to not in (PaidTo.PARTY, PaidTo.GM)

    def steps_at(self, moment: str) -> list[Step]:
        """In order. A refill, a lapse and a cap at the session's end are the first of them."""
        return [step for step in (*self._steps_of_switches(), *self.steps) if step.at == moment]

    def level(self, points: int) -> Level | None:
        return level_at(points, begins=self.levels, step=self.level_step)

    def _steps_of_switches(self) -> Iterator[Step]:
        if self.refill != Refill.NONE:
            does = Does.SET if self.refill == Refill.SET else Does.RAISE
            yield Step(at=SESSION_START, does=does, amount=self.refill_amount)
        if self.lapses:
            yield Step(at=SESSION_END, does=Does.TRIM, amount=0)
        elif self.cap is not None and self.cap_at == CapAt.SESSION_END:
            yield Step(at=SESSION_END, does=Does.TRIM, amount=self.cap)


LineRule = CurrencyRule | ReasonRule | OptionRule


def check_amount(amount: int, what: str = "The amount") -> None:
    if amount == 0:
        raise BadInput(f"{what} cannot be 0.")
    check_range(what, amount, -MAX_AMOUNT, MAX_AMOUNT)


def check_award(reason: ReasonRule, amount: int) -> None:
    if reason.repeatable:
        marks, rest = divmod(amount, reason.low)
        if rest or not 1 <= marks <= MAX_MARKS:
            raise BadInput(f"{reason.name} is given 1 to {MAX_MARKS} times, {reason.low:,} each.")
    else:
        check_range(reason.name, amount, reason.low, reason.high)


def price(option: OptionRule, *, held: int, offered: int | None = None) -> int:
    """What `option` costs someone who holds `held` and, for a ranged price, names `offered`."""
    if option.pricing == Pricing.ALL:
        return max(held, option.price)
    if offered is None:
        return option.price
    ranged = option.pricing == Pricing.RANGE
    most = (option.max_price or MAX_AMOUNT) if ranged else option.price
    check_range(f"The price of {option.name}", offered, option.price, most)
    return offered


def check_affordable(currency: str, *, held: int, cost: int) -> None:
    if cost > held:
        raise Short(currency, held=held, needed=cost)


def lost_on_earning(currency: CurrencyRule, *, held: int, earned: int) -> int:
    """The part of an award that the cap takes. It never takes what was already held."""
    cap = currency.cap_on_earning
    return 0 if cap is None else max(0, min(earned, held + earned - cap))


def gained_at_start(currency: CurrencyRule, *, held: int) -> int:
    """By its refill alone. For scripts: sessions use `steps_at`."""
    return _shift_by_switches(currency, SESSION_START, held)


def lost_at_end(currency: CurrencyRule, *, held: int) -> int:
    """By its lapse or its cap alone."""
    return -_shift_by_switches(currency, SESSION_END, held)


def _shift_by_switches(currency: CurrencyRule, moment: str, held: int) -> int:
    steps = replace(currency, steps=()).steps_at(moment)
    return sum(step.shift(held=held, size=step.size()) for step in steps)
