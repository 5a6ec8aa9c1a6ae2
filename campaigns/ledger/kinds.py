"""What is said once about a kind of event. The core's are in `events`, a system's in its room."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Generic, NewType, Self, TypedDict, TypeVar

from campaigns.models import Currency
from rules.currency import HeldBy

# A row's id, as an event's details hold it.
Id = NewType("Id", str)
D = TypeVar("D")


class NoDetails(TypedDict):
    pass


class SeenBy(Enum):
    TABLE = auto()
    ITS_PLAYER_AND_GMS = auto()
    # Private in a currency that is secret, or that a player holds.
    AS_ITS_CURRENCY = auto()
    AS_WHAT_IT_UNDOES = auto()


class Undone(Enum):
    BY_REVERSAL = auto()
    # It is final, and another action does the opposite.
    BY_ITS_OPPOSITE = auto()
    # Each event says which, with `is_final`.
    EITHER_WAY = auto()


class ListedIn(Enum):
    EVERYWHERE = auto()
    # Not in the Table's feed, and in History only when that is narrowed to a session.
    UNDER_ITS_SESSION = auto()
    # In History only when that is narrowed to a player or a currency.
    UNDER_ITS_PURSE = auto()


class EventKind(str, Generic[D]):
    """It is its stored name, so `event.action == KIND` and `filter(action=KIND)` work.

    Databases and archives hold that name and the keys of `details`, so neither may change.
    A key means the same in every kind that has it, since some queries look across kinds.
    """

    details: type[D]
    seen_by: SeenBy
    undone: Undone
    listed: ListedIn
    # It moves the pool or its own player's counts, and nothing else on anyone's page.
    is_routine: bool
    # What the app did for an event that is `by_chance`.
    chance: str
    # Raises for details that have the right types and are still impossible.
    check: Callable[[D], object] | None

    def __new__(
        cls,
        name: str,
        details: type[Any] = NoDetails,
        *,
        seen_by: SeenBy = SeenBy.TABLE,
        undone: Undone = Undone.BY_REVERSAL,
        listed: ListedIn = ListedIn.EVERYWHERE,
        is_routine: bool = False,
        chance: str = "rolled",
        check: Callable[[D], object] | None = None,
    ) -> Self:
        kind = super().__new__(cls, name)
        kind.details, kind.check = details, check
        kind.seen_by, kind.undone, kind.listed = seen_by, undone, listed
        kind.is_routine, kind.chance = is_routine, chance
        return kind

    @property
    def is_final(self) -> bool:
        return self.undone is Undone.BY_ITS_OPPOSITE

    def is_private(self, currency: Currency | None) -> bool:
        if self.seen_by is SeenBy.AS_ITS_CURRENCY:
            return currency is not None and (currency.secret or currency.held_by == HeldBy.PLAYER)
        return self.seen_by is SeenBy.ITS_PLAYER_AND_GMS


# One whose details are no concern of the code at hand.
AnyKind = EventKind[Any]


def declared_in(module: object) -> list[AnyKind]:
    return [each for each in vars(module).values() if isinstance(each, EventKind)]
