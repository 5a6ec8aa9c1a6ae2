"""How users' text is kept as text in a spreadsheet, and how it comes back unchanged."""

import re

# Apostrophes already there count too, so that taking one off again is always right.
FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")
NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
XML_CODE = re.compile(r"_x(00[0-9A-Fa-f]{2}|FFF[EF])_")


def for_csv(text: str) -> str:
    return f"'{text}" if FORMULA.match(text) else text


def from_csv(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def for_xlsx(text: str) -> str:
    """Spells what XML cannot hold as Excel does: `_x0007_`."""
    return NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def from_xlsx(cell: str) -> str:
    return XML_CODE.sub(lambda found: chr(int(found[1], 16)), cell)
