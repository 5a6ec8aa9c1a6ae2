from datetime import date

import pytest

from campaigns.files.dates import is_date, read_dates
from rules.errors import BadInput


def read(*cells, **more):
    return list(read_dates(dict(enumerate(cells, start=2)), **more).values())


@pytest.mark.parametrize(
    "cell",
    [
        "3 mars 2026",
        "mardi 3 mars 2026 à 20h30",
        "3. März 2026",
        "Dienstag, den 3. Marz 2026",
        "martes, 3 de marzo de 2026",
        "terça-feira, 3 de março de 2026",
        "03-mrt-26",
        "3 marca 2026 r.",
        "3 марта 2026 г.",
        "3. maaliskuuta 2026",
        "2026. március 3.",
        "3 Μαρτίου 2026",
        "2026년 3월 3일",
    ],
)
def test_a_month_is_read_in_many_languages(cell):
    assert read(cell) == [date(2026, 3, 3)]


def test_a_foreign_date_without_a_year_takes_the_one_given():
    assert read("20 déc.", "1er février", year=2025) == [date(2025, 12, 20), date(2026, 2, 1)]


def test_a_word_that_two_languages_share_is_settled_by_its_column_or_refused():
    assert read("3 listopada 2026", "1 grudnia 2026")[0] == date(2026, 11, 3)
    assert read("3. listopada 2026.", "1. studenoga 2026.")[0] == date(2026, 10, 3)
    with pytest.raises(BadInput, match=r"Row 2: .* different months in different languages"):
        read("3 listopada 2026")


@pytest.mark.parametrize(
    "cell", ["1790000000", "1790000000123", "1790000000.5", "<t:1790000000:F>", "<t:1790000000>"]
)
def test_a_unix_time_is_its_day_in_utc(cell):
    assert read(cell) == [date(2026, 9, 21)]


@pytest.mark.parametrize(
    "cell", ["31 février 2026", "3 goblins 2026", "Raid 3 mars 2026", "9999999999", "179000000"]
)
def test_what_only_looks_like_a_date_is_none(cell):
    assert not is_date(cell)
