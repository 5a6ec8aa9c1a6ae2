"""A table whose header is found, and whose columns each have a role."""

from dataclasses import dataclass, field
from enum import Enum

from campaigns.files.ledgers.choices import Role
from campaigns.files.ledgers.doubts import Doubt
from campaigns.files.tables import Row


class Unused(Enum):
    """Why a row brings no points: the words for one such row, and for several."""

    ABOVE = "stands above the headers", "stand above the headers"
    OUTSIDE = "is outside the table", "are outside the table"
    HEADERS = "repeats the headers", "repeat the headers"
    OTHER_TABLE = "belongs to another table in the file", "belong to another table in the file"
    NO_AMOUNT = "has no amount", "have no amount"
    SUMMARY = "is a subtotal or an average", "are subtotals or averages"
    TOTALS = "holds totals to check the others by", "hold totals to check the others by"
    CHOSEN = "was set aside by your answer", "were set aside by your answer"


@dataclass(frozen=True)
class Column:
    """`currency` is the slug of a column that holds one currency, as on a sheet of balances.

    `why` is the reason for leaving it out, if it is left out and has anything in it.
    """

    index: int
    header: str
    role: Role
    currency: str = ""
    why: str = ""

    @property
    def name(self) -> str:
        return self.header or self.place

    @property
    def place(self) -> str:
        return f"#{self.index + 1}"


@dataclass(frozen=True)
class Sheet:
    """`unread` are the columns of numbers that nothing explains. The GM should hear of them."""

    header: Row
    rows: list[Row]
    columns: list[Column]
    unread: list[Column]
    doubts: list[Doubt] = field(default_factory=list)
    unused: dict[int, Unused] = field(default_factory=dict)

    def having(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def cell(self, row: Row, role: Role) -> str:
        """For a role that only one column can have."""
        return next((row.cell(each.index) for each in self.columns if each.role == role), "")
