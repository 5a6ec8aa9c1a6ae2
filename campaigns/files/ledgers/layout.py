"""A sheet's columns while their roles are being worked out."""

from collections import Counter, defaultdict
from dataclasses import replace

from campaigns.files.cells import words
from campaigns.files.errors import quoted
from campaigns.files.ledgers import contents
from campaigns.files.ledgers.choices import Choices, Role
from campaigns.files.ledgers.contents import Contents
from campaigns.files.ledgers.doubts import Doubt, DoubtAbout
from campaigns.files.ledgers.sheet import Column
from campaigns.files.tables import Row
from rules.words import listed


class Layout:
    """A column is open until it is settled, or a role is proposed for it.

    One that the GM has `chosen` keeps its role whatever is found.
    """

    def __init__(
        self,
        columns: list[Column],
        rows: list[Row],
        choices: Choices,
        *,
        unknown: set[int],
        chosen: set[int],
    ) -> None:
        self.columns, self.choices, self.chosen = columns, choices, chosen
        sample = contents.sampled(rows)
        self._height = len(sample)
        self._contents = [Contents(column.index, rows, sample) for column in columns]
        self._open = unknown - chosen
        self._proposed: dict[int, tuple[str, bool]] = {}

    def of(self, column: Column) -> Contents:
        return self._contents[column.index]

    def having(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def changeable(self, *roles: Role) -> list[Column]:
        return [column for column in self.having(*roles) if column.index not in self.chosen]

    @property
    def open(self) -> list[Column]:
        return [each for each in self.columns if each.index in self._open and self.of(each).values]

    @property
    def open_numbers(self) -> list[Column]:
        return [column for column in self.open if self.of(column).is_numeric]

    @property
    def open_text(self) -> list[Column]:
        return [column for column in self.open if self.of(column).is_text]

    @property
    def holders(self) -> list[str]:
        """Whose each sampled row is, in which currency."""
        keys = [self.of(each).cells for each in self.having(Role.HOLDER, Role.CURRENCY)]
        return ["/".join(key) for key in zip(*keys, strict=True)] or [""] * self._height

    @property
    def has_a_row_each(self) -> bool:
        return len(set(self.holders)) == self._height

    @property
    def is_unsure(self) -> bool:
        return not all(is_slight for _, is_slight in self._proposed.values())

    def currency(self, column: Column) -> str:
        return column.currency or self.choices.slug(self.choices.currency)

    def changes(self, columns: list[Column]) -> list[int]:
        """What these columns come to in each sampled row."""
        numbers = ((each.role, self.of(each).numbers) for each in columns)
        return contents.summed(contents.spent(n) if r == Role.SPENT else n for r, n in numbers)

    def reopen(self, column: Column) -> None:
        self.settle(column, Role.IGNORE)
        self._open |= {column.index} - self.chosen

    def settle(self, column: Column, role: Role, why: str = "") -> None:
        if column.index not in self.chosen:
            self.columns[column.index] = replace(column, role=role, why=why)
            self._open.discard(column.index)
            self._proposed.pop(column.index, None)

    def propose(self, column: Column, role: Role, taken: str, *, is_slight: bool = False) -> None:
        """`taken` ends a sentence that begins with the column's name and “is”."""
        if column.index not in self.chosen:
            self.settle(column, role)
            self._proposed[column.index] = taken, is_slight

    def doubts(self) -> list[Doubt]:
        alike = defaultdict(list)
        for index, (taken, is_slight) in sorted(self._proposed.items()):
            alike[self.columns[index].role, taken, is_slight].append(self.columns[index])
        sharing = Counter(words(column.header) for column in self.columns)
        doubts = []
        for (role, taken, is_slight), columns in alike.items():
            names = listed(quoted(column.name) for column in columns)
            subjects = tuple(c.name if sharing[words(c.header)] == 1 else c.place for c in columns)
            told = f"{names} {'is' if len(columns) == 1 else 'are'} {taken}."
            doubts.append(Doubt(DoubtAbout.COLUMN, told, role, subjects, is_slight))
        return doubts
