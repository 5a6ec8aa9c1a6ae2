"""What a column's cells suggest, where its header says nothing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise

from campaigns.files.cells import Point, is_blank, is_number, tidy, whole_number, words
from campaigns.files.dates import is_date
from campaigns.files.errors import BadRow
from campaigns.files.ledgers.headers import is_day
from campaigns.files.ledgers.vocabulary import SUMMARIES, TOTALS, UNDATED
from campaigns.files.tables import Row

SAMPLE = 200
UNIX_DIGITS = (10, 13)
LONGEST_NAME = 4  # words

Numbers = Sequence[int | None]


def sampled(rows: list[Row]) -> list[Row]:
    """Enough rows to tell how columns follow from each other, without any that sum up."""
    sums = TOTALS | SUMMARIES
    return [row for row in rows[:SAMPLE] if sums.isdisjoint(map(words, filter(None, row.cells)))]


class Contents:
    """`values` are different cells from the whole column. `cells` and `numbers` go row by row."""

    def __init__(self, index: int, rows: list[Row], sample: list[Row]) -> None:
        self._index, self._rows, self._sample = index, rows, sample

    @cached_property
    def values(self) -> list[str]:
        cells = dict.fromkeys(row.cell(self._index) for row in self._rows)
        return [tidy(cell) for cell in list(cells)[:SAMPLE] if not is_blank(cell)]

    @cached_property
    def cells(self) -> list[str]:
        return [words(row.cell(self._index)) for row in self._sample]

    @cached_property
    def numbers(self) -> Numbers:
        return [number_in(row.cell(self._index)) for row in self._sample]

    @cached_property
    def is_numeric(self) -> bool:
        """Mostly numbers. A slip among them is then refused with its row, not left out unseen."""
        return 0 < len(self.values) <= 3 * sum(map(is_number, self.values))

    @cached_property
    def is_text(self) -> bool:
        return bool(self.values) and not self.is_numeric and not is_day(self.values[0])

    @cached_property
    def is_dates(self) -> bool:
        """The last row may be totals, under any word."""
        cells = [cell for cell in self.values if words(cell) not in TOTALS | UNDATED]
        if len(cells) > 1 and not any(map(str.isdigit, cells[-1])):
            cells.pop()
        return bool(cells) and all(
            (not is_number(cell) or len(cell) in UNIX_DIGITS) and is_date(cell) for cell in cells
        )

    @cached_property
    def could_be_names(self) -> bool:
        return self.is_text and 2 * sum(map(_could_be_name, self.values)) >= len(self.values)

    @cached_property
    def counts_rows(self) -> bool:
        """Such as the numbers of sessions, which may each have several rows."""
        if None in self.numbers[:-1]:
            return False
        numbers = [number for number in self.numbers if number is not None]
        rises = {after - before for before, after in pairwise(numbers)} - {0}
        return rises in ({1}, {-1}) and (min(numbers) == 1 or len(set(numbers)) > 3)


def number_in(cell: str) -> int | None:
    """None for anything that is no whole number. Reading the rows is what refuses those."""
    with suppress(BadRow):
        # Only a guess at the columns rests on this. Reading the rows asks about the point.
        return whole_number(cell, row=0, column="", point=Point.THOUSANDS) if cell else None
    return None


def _could_be_name(cell: str) -> bool:
    """`Old Tom` could be, where `First night` and `Session 2` could not."""
    split = cell.split()
    ends = (split[0][0], split[-1][0])
    is_capitalised = all(letter.isalpha() and not letter.islower() for letter in ends)
    return len(split) == 1 or (len(split) <= LONGEST_NAME and is_capitalised)


def summed(columns: Iterable[Numbers]) -> list[int]:
    return [sum(filter(None, numbers)) for numbers in zip(*columns, strict=True)]


def spent(numbers: Numbers) -> Numbers:
    return [number and -abs(number) for number in numbers]


def share_a_row(one: Numbers, other: Numbers) -> bool:
    return any(map(all, zip(one, other, strict=True)))


def equal(stated: Numbers, changes: Numbers) -> bool:
    return any(stated) and [number or 0 for number in stated] == list(changes)


def steps(stated: Numbers, changes: Numbers, holders: Sequence[str]) -> list[tuple[int, int]]:
    """Each row's place and how far `stated` moved there, in whichever order fits `changes`."""

    def moves(places: Iterable[int]) -> list[tuple[int, int]]:
        found, latest = [], defaultdict[str, int](int)
        for place in places:
            if (balance := stated[place]) is not None:
                found.append((place, balance - latest[holders[place]]))
                latest[holders[place]] = balance
        return found

    def fit(found: list[tuple[int, int]]) -> int:
        return sum(abs(move) == abs(changes[place] or 0) for place, move in found)

    places = range(len(stated))
    return max(moves(places), moves(reversed(places)), key=fit)


def running(stated: Numbers, changes: Numbers, holders: Sequence[str]) -> float:
    """The share of its rows in which `stated` moves as a running balance would."""
    found = steps(stated, changes, holders)
    fits = [move == changes[place] for place, move in found if move or changes[place]]
    return sum(fits) / len(fits) if fits else 0
