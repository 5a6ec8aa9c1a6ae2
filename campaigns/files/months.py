"""Dates whose month is a word in a language other than English. Babel knows the words."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

# Babel keeps what it loads, at about a megabyte a language, so not all of its hundreds.
LANGUAGES = (
    *("bg", "ca", "cs", "da", "de", "de_AT", "el", "es", "et", "fi", "fr", "he", "hr", "hu", "id"),
    *("it", "lt", "lv", "nl", "no", "pl", "pt", "ro", "ru", "sk", "sl", "sv", "tr", "uk"),
)
WIDTHS: tuple[Literal["wide", "abbreviated"], ...] = ("wide", "abbreviated")
# Many languages decline a month's name inside a date.
CONTEXTS: tuple[Literal["format", "stand-alone"], ...] = ("format", "stand-alone")

WEEKDAY = r"(?:(?P<weekday>[^\W\d]+(?:-[^\W\d]+)?)[.,]* (?:den |le |el )?)?"
DAY = r"(?P<day>\d\d?)(?:er|o|°)?"
MONTH = r"(?:de |d['’])?(?P<month>[^\W\d]{3,})"
GAP = r"[-./, ]{1,3}"
END = r"(?: ?[a-zа-я]\.?)?\.?(?:,? (?:\w{1,5}\.? )?\d\d?[:.h]\d\d.*)?"
SHAPES = (
    re.compile(rf"{WEEKDAY}{DAY}{GAP}{MONTH}{GAP}(?:del? )?(?P<year>\d{{4}}|\d\d){END}"),
    re.compile(rf"{WEEKDAY}{MONTH}{GAP}{DAY}{GAP}(?P<year>\d{{4}}){END}"),
    re.compile(rf"(?P<year>\d{{4}}){GAP}(?:m\. |gada )?{MONTH}{GAP}{DAY}{END}"),
    re.compile(rf"(?P<year>\d{{4}}){GAP}(?:gada )?{DAY}{GAP}{MONTH}{END}"),
)


class Worded(NamedTuple):
    """`months` is by language: listopad is November in Polish, and October in Croatian."""

    year: str
    months: Mapping[str, int]
    day: int


class _Words(NamedTuple):
    months: dict[str, dict[str, int]]
    weekdays: set[str]


def read(text: str) -> Worded | None:
    bare = _bare(text)
    for found in filter(None, (shape.fullmatch(bare) for shape in SHAPES)):
        words, weekday = _words(), found.groupdict().get("weekday")
        if found["month"] in words.months and (not weekday or weekday in words.weekdays):
            return Worded(found["year"], words.months[found["month"]], int(found["day"]))
    return None


def _bare(text: str) -> str:
    """Accents are often left off: fevrier."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _words() -> _Words:
    from babel import Locale  # Its languages take memory that most servers never need.

    months: dict[str, dict[str, int]] = defaultdict(dict)
    weekdays: set[str] = set()
    for language in LANGUAGES:
        locale = Locale.parse(language)
        for context in CONTEXTS:
            for width in WIDTHS:
                weekdays.update(
                    _bare(day).rstrip(".") for day in locale.days[context][width].values()
                )
                for number, name in locale.months[context][width].items():
                    word = re.sub(r"^(?:de |d’)|\.$", "", _bare(name))
                    months[word][language] = number
    return _Words(dict(months), weekdays)
