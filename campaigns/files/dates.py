"""A column of dates. Whether 3/10 is in March is decided for the whole column, or asked."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from itertools import pairwise

from dateutil import parser

from campaigns.files import months
from campaigns.files.cells import fold, is_blank
from campaigns.files.errors import BadRow, quoted

YEARS = range(1970, 2101)
LEAP_YEAR = 2000
SPREADSHEET_EPOCH = date(1899, 12, 30)
SERIAL = re.compile(r"(\d{5})(?:[.,]\d+)?")
# Seconds since 1970, or milliseconds, or as Discord writes them. Nine digits would end in 2001.
UNIX_TIME = re.compile(r"(?:<t:)?([1-9]\d{9})(?:\d{3}|[.,]\d+|(?::[a-z])?>)?")
COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)")
IN_FIGURES = re.compile(
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* )?"
    r"(\d{4}|\d\d?)(?:[-/.年년] ?| )(\d\d?)(?:[-/.月월] ?| )(\d{4}|\d\d?)[.日일]?"
    r"(?:,?[ t]\d\d?[:.]\d\d.*)?"
)
MONTH_NAME = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec")
LONGEST_DATE = 60
# dateutil fills in what a date lacks. Two different fillings show whether it had to.
FILLINGS = [datetime.combine(day, time()) for day in (date(2000, 1, 1), date(2004, 3, 3))]


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


class AmbiguousDates(BadRow):
    """Read the file again with one of `readings`' orders."""

    code = "ambiguous_dates"

    def __init__(self, row: int, cell: str, readings: dict[DateOrder, date]) -> None:
        self.cell, self.readings = cell, readings
        either = " or ".join(f"{day.day} {day:%B %Y}" for day in readings.values())
        super().__init__(row, f"is {quoted(cell)} {either}? Say whether day or month comes first.")


class NoYear(BadRow):
    """Read the file again with a `year`."""

    code = "no_year"

    def __init__(self, row: int, cell: str) -> None:
        super().__init__(row, f"{quoted(cell)} has no year. Say which year that row is in.")


def read_dates(
    column: Mapping[int, str], order: DateOrder | None = None, year: int | None = None
) -> dict[int, date]:
    """The day of each row, by its number. `year` is that of the first date that has none."""
    yearless = set(filter(_lacks_year, set(column.values())))
    rows = [row for row, cell in column.items() if cell in yearless]
    if rows and year is None:
        raise NoYear(rows[0], column[rows[0]])
    days = _read_whole_dates({**column, **{row: f"{column[row]} {year}" for row in rows}}, order)
    for above, row in pairwise(rows):
        days[row] = _nearest(days[row], days[above])
    return days


def _lacks_year(cell: str) -> bool:
    return not is_date(cell) and is_date(f"{cell} {LEAP_YEAR}")


def _nearest(day: date, neighbour: date) -> date:
    """A log that runs from December into January has entered a new year."""
    years = (year for year in range(neighbour.year - 1, neighbour.year + 2) if year in YEARS)
    candidates = filter(None, (_day(year, day.month, day.day) for year in years))
    return min(candidates, key=lambda candidate: abs(candidate - neighbour), default=day)


def _read_whole_dates(column: Mapping[int, str], order: DateOrder | None) -> dict[int, date]:
    first_rows: dict[str, int] = {}
    for row, cell in column.items():
        first_rows.setdefault(cell, row)
    readings = {cell: _readings(cell) for cell in first_rows if not is_blank(cell)}
    readings |= _in_one_language(first_rows)
    possible = [order] if order else list(DateOrder)
    for cell, days in readings.items():
        if not days:
            raise BadRow(first_rows[cell], f"{quoted(cell)} is not a date such as 2026-10-03.")
        if not (fitting := [one for one in possible if one in days]):
            problem = f"{quoted(cell)} is not a {possible[0]} date, as the others are."
            raise BadRow(first_rows[cell], problem)
        possible = fitting
    for cell, days in readings.items():
        if len({days[one] for one in possible}) > 1:
            raise AmbiguousDates(first_rows[cell], cell, days)
    return {row: readings[cell][possible[0]] for row, cell in column.items() if cell in readings}


def _in_one_language(first_rows: Mapping[str, int]) -> dict[str, dict[DateOrder, date]]:
    """Settles each month whose name two languages share, by the column's other months."""
    worded = {
        cell: found
        for cell in first_rows
        if len(cell) <= LONGEST_DATE
        and not _from_english(fold(cell))
        and (found := months.read(fold(cell)))
    }
    languages = set(months.LANGUAGES).intersection(*(each.months for each in worded.values()))
    readings = {}
    for cell, (year, by_language, day) in worded.items():
        meant = {by_language[language] for language in languages or by_language}
        if len(meant) > 1:
            problem = "names different months in different languages. Write it in figures."
            raise BadRow(first_rows[cell], f"{quoted(cell)} {problem}")
        readings[cell] = _in_range(dict.fromkeys(DateOrder, _day(_year(year), meant.pop(), day)))
    return readings


def is_date(cell: str) -> bool:
    return bool(_readings(cell))


def _readings(cell: str) -> dict[DateOrder, date]:
    text = fold(cell)
    if len(text) > LONGEST_DATE:
        return {}
    if found := IN_FIGURES.fullmatch(text) or COMPACT.fullmatch(text):
        days = _from_figures(*found.groups())
    elif found := SERIAL.fullmatch(text):
        days = dict.fromkeys(DateOrder, SPREADSHEET_EPOCH + timedelta(int(found[1])))
    elif found := UNIX_TIME.fullmatch(text):
        days = dict.fromkeys(DateOrder, datetime.fromtimestamp(int(found[1]), UTC).date())
    else:
        days = dict.fromkeys(DateOrder, _from_english(text) or _from_another_language(text))
    return _in_range(days)


def _in_range(days: Mapping[DateOrder, date | None]) -> dict[DateOrder, date]:
    return {order: day for order, day in days.items() if day and day.year in YEARS}


def _from_figures(first: str, second: str, third: str) -> dict[DateOrder, date | None]:
    if len(first) == 4:
        return dict.fromkeys(DateOrder, _day(int(first), int(second), int(third)))
    year = _year(third)
    return {
        DateOrder.DAY_FIRST: _day(year, int(second), int(first)),
        DateOrder.MONTH_FIRST: _day(year, int(first), int(second)),
    }


def _year(figures: str) -> int:
    year = int(figures)
    if len(figures) == 2:
        year += 1900 if year + 1900 in YEARS else 2000
    return year


def _day(year: int, month: int, day: int) -> date | None:
    with suppress(ValueError):
        return date(year, month, day)
    return None


def _from_another_language(text: str) -> date | None:
    """In any language that fits. Only a whole column can say which it is in."""
    if (worded := months.read(text)) is None:
        return None
    days = (_day(_year(worded.year), month, worded.day) for month in worded.months.values())
    return next(filter(None, days), None)


def _from_english(text: str) -> date | None:
    if MONTH_NAME.search(text):
        with suppress(ValueError, ArithmeticError):
            one, other = (parser.parse(text, default=day, ignoretz=True) for day in FILLINGS)
            return one.date() if one == other else None
    return None
