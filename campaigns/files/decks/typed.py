"""Lists of a card a line: `4 Lightning Bolt`, `4x Lightning Bolt`, `1 Lifelink (M12) 24`."""

import re
from collections.abc import Iterable, Iterator

from campaigns.files.cells import tidy, whole_number
from campaigns.files.decks.cards import Listing
from campaigns.files.errors import BadRow, quoted
from rules.fate_deck import MAX_CARD_NAME

HEADING = re.compile(
    r"[#/\s]*(?P<title>about|deck(?: ?list)?|(?:main|side|maybe)(?: ?board| ?deck)?|considering"
    r"|(?:commander|companion|creature|instant|spell|artifact|enchantment|planeswalker|battle"
    r"|land|token|other|card)s?|sorcery|sorceries|total)[\s:]*(?:[(\[]?\d+[)\]]?)?:?",
    re.IGNORECASE,
)
# Arena puts the deck's name under About.
NOT_IN_THE_DECK = ("about", "maybe", "considering")
REMARK = re.compile(r"#|//|.*:$|\D*\(\d+\)$|[-=_*]+$")
BULLET = re.compile(r"^(?:SB: ?|[-*•] )", re.IGNORECASE)
COUNT_FIRST = re.compile(
    r"(?P<count>[-+−]?\d+(?:[.,]\d+)*)(?: ?[xX×] |[xX×](?=[A-Z])|[,;] ?| |$)(?P<name>.*)"
)
COUNT_LAST = re.compile(r"(?P<name>.+) [xX×] ?(?P<count>\d+)")
# A set and number, a finish, a category or a tag: all that follows the name.
PRINTING = re.compile(r" (?:\([A-Za-z0-9_]{2,6}\)(?: |$)|\[|\*[A-Z]+\*|\^|#|<).*")
SET_FIRST = re.compile(r"^\[[\w:]*\] ")
SEPARATOR = re.compile(r";|,(?! |\d{3} )")
LONGEST_LINE = 4 * MAX_CARD_NAME


def listings(lines: Iterable[tuple[int, str]]) -> Iterator[Listing]:
    entries = list(_card_lines(lines))
    counted = [COUNT_FIRST.fullmatch(line) or COUNT_LAST.fullmatch(line) for _, line in entries]
    # Where every other line has a count, a first line without one is the deck's title.
    titled = len(entries) > 2 and not counted[0] and all(counted[1:])
    for (number, line), found in list(zip(entries, counted, strict=True))[titled:]:
        copies = whole_number(found["count"], row=number, column="Count") if found else 1
        yield Listing(number, _name(found["name"] if found else line, number), copies or 0)


def _card_lines(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    section = ""
    for number, written in lines:
        line = BULLET.sub("", tidy(written[:LONGEST_LINE]))
        if heading := HEADING.fullmatch(line):
            section = heading["title"].lower()
        elif not line and section == "about":
            section = ""
        elif line and not REMARK.match(line) and not section.startswith(NOT_IN_THE_DECK):
            yield number, line


def _name(text: str, number: int) -> str:
    name = PRINTING.sub("", SET_FIRST.sub("", text))
    if SEPARATOR.search(name):
        raise BadRow(number, f"{quoted(text)} looks like a table, but no column is headed Name.")
    return name[1:-1] if name.startswith('"') and name.endswith('"') else name
