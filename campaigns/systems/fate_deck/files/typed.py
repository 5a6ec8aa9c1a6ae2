"""Lists of a card a line: `4 Lightning Bolt`, `1 Lifelink (M12) 24`, Forge's `2 Terror|10E`."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from campaigns.files.cells import tidy, whole_number
from campaigns.files.errors import BadRow, TooBig, quoted
from campaigns.systems.fate_deck.files import sections
from campaigns.systems.fate_deck.files.cards import LeftOut, Listing, Why, only_cards
from rules.fate_deck import MAX_CARD_NAME, MAX_CARDS

BULLET = re.compile(r"^(?:SB: ?|[-*•] (?:\[[ x]\] )?|\d+[.)] )", re.IGNORECASE)
LINK = re.compile(r"\[\[([^\[\]]+)\]\]|\[([^\[\]]+)\]\([^ ]*\)")
COUNT_FIRST = re.compile(
    r"(?P<count>[-+−]?\d+(?:[.,]\d+)*)(?: ?[xX×] |[xX×](?=[A-Z])|[,;] ?| |$)(?P<name>.*)"
)
COUNT_LAST = re.compile(r"(?P<name>.+) [xX×] ?(?P<count>\d+)")
# A set and number, a finish, a category or a tag: all that follows the name.
PRINTING = re.compile(r"(?: (?:\([A-Za-z0-9_]{2,6}\)(?: |$)|\[|\*[A-Z]+\*|\^|#|<)|\+? ?\|).*|\+$")
SET_FIRST = re.compile(r"^\[[^\] ]*\] ")
# Archidekt's mark on a category that is not in the deck.
NO_DECK = "{noDeck}"
SEPARATOR = re.compile(r";|,(?! |\d{3} )")
# What no card is called: a setting, an address, Markdown, a sentence, a set's code, or a label
# with a number. A colon alone proves nothing: Circle of Protection: Red is a card.
NO_NAME = re.compile(
    r"[\w ]+=|.*://|[*>!]|.*\*\*|(?:\S+ ){4,}\S+\.$|(?:\S+ ){14}|.*: ?\d+$|LAYOUT "
    r"|(?i:(?:deck ?)?(?:name|title|author|format|date|description|notes?|source)) ?:"
    r"|\(\w{2,6}\)$|(?=[A-Z]*\d)[A-Z\d]{3,4}$"
)
LONGEST_LINE = 4 * MAX_CARD_NAME
MAX_LINES = 3 * MAX_CARDS


class _Line(NamedTuple):
    number: int
    text: str
    counted: re.Match[str] | None
    after_blank: bool
    after_heading: bool


def listings(lines: Iterable[tuple[int, str]]) -> Iterator[Listing]:
    return only_cards(entries(lines))


def entries(lines: Iterable[tuple[int, str]]) -> Iterator[Listing | LeftOut]:
    """Every line that says something, as a card or as left out."""
    candidates = []
    for line in _sifted(lines):
        if isinstance(line, LeftOut):
            yield line
        else:
            candidates.append(line)
    headings = _unmarked_headings(candidates)
    for number, text, counted, *_ in candidates:
        if number in headings:
            yield LeftOut(number, text, Why.NO_COUNT)
        elif counted:
            copies = whole_number(counted["count"], row=number, column="Count")
            yield Listing(number, _name(counted["name"], number), copies or 0)
        else:
            yield Listing(number, _name(text, number), 1)


def has_count(line: str) -> bool:
    return bool(_counted(_plain(line)))


def _sifted(lines: Iterable[tuple[int, str]]) -> Iterator[_Line | LeftOut]:
    """Leaves out the lines that are no card whatever the rest of the list is like."""
    section, after_blank, after_heading = "", True, False
    for count, (number, written) in enumerate(lines, start=1):
        if count > MAX_LINES:
            raise TooBig(f"{MAX_LINES:,} lines")
        if not (text := written and _plain(written)):
            section, after_blank = "" if section == "about" else section, True
            continue
        counted = _counted(text)
        title = sections.counted_by(counted["name"]) if counted else sections.begun_by(text)
        section = title or section
        if why := Why.HEADING if title else _why_no_card(text, section, counted):
            yield LeftOut(number, tidy(written[:LONGEST_LINE]), why)
        else:
            yield _Line(number, text, counted, after_blank, after_heading)
        after_blank, after_heading = False, bool(title)


def _why_no_card(text: str, section: str, counted: re.Match[str] | None) -> Why | None:
    if sections.COMMENT.match(text):
        return Why.HEADING
    if why := sections.why_left_out(section):
        return why
    if NO_DECK in text:
        return Why.NOT_IN_THE_DECK
    return Why.NO_CARD if not counted and NO_NAME.match(text) else None


def _unmarked_headings(lines: list[_Line]) -> set[int]:
    """Ramp, or the deck's title, looks like one copy of a card. The list's habits tell which."""
    bare = [line for line in lines if not line.counted and not line.after_heading]
    counts = [line.counted["count"] for line in lines if line.counted]
    if "1" in counts and len(counts) >= len(bare) and (len(counts) > 1 or bare[:1] == lines[:1]):
        return {line.number for line in bare}  # a single card would have its 1
    if len(counts) > 1 and all(line.after_blank for line in bare):
        return {line.number for line in bare if line is not lines[-1]}
    if len(counts) == len(lines) - 1 > 1 and not lines[0].counted:
        return {lines[0].number}
    return set()


def _plain(written: str) -> str:
    """A row of cells is a count and a name, in either order, and then the printing."""
    match [cell for cell in map(tidy, written[:LONGEST_LINE].split("\t")) if cell]:
        case [count, name, *_] if count.strip("xX×").isdecimal():
            text = f"{count} {name}"
        case [name, count] if count.isdecimal():
            text = f"{name} x{count}"
        case cells:
            text = " ".join(cells)
    return LINK.sub(lambda link: link[1] or link[2], BULLET.sub("", text))


def _counted(text: str) -> re.Match[str] | None:
    return COUNT_FIRST.fullmatch(text) or COUNT_LAST.fullmatch(text)


def _name(text: str, number: int) -> str:
    name = PRINTING.sub("", SET_FIRST.sub("", text).replace("**", ""))
    if SEPARATOR.search(name):
        raise BadRow(number, f"{quoted(text)} looks like a table, but no column is headed Name.")
    return name[1:-1] if name.startswith('"') and name.endswith('"') else name
