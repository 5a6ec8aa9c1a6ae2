"""Decks saved as XML: Cockatrice's .cod, and its relatives from MTGO (.dek) and OCTGN (.o8d)."""

import re
from collections.abc import Mapping
from xml.sax import SAXParseException, handler
from xml.sax.xmlreader import AttributesImpl, Locator

from campaigns.files.cells import tidy, whole_number
from campaigns.files.errors import TooBig, Unreadable
from campaigns.systems.fate_deck.files import sections
from campaigns.systems.fate_deck.files.cards import LeftOut, Listing, Why
from rules.fate_deck import MAX_CARDS

START = re.compile(r"\s*<(?:\?xml|!doctype|[a-z_]+[\s>])", re.IGNORECASE)
ROOTS, ZONES, CARDS = {"cockatrice_deck", "deck"}, {"zone", "section"}, {"card", "cards"}
COUNTS = ("number", "quantity", "qty")
MAX_ELEMENTS = 2 * MAX_CARDS


class NoDeckInFile(Unreadable):
    code = "no_deck"

    def __init__(self) -> None:
        super().__init__("That is a web page or an XML file, but no deck. Export it as text.")


def is_markup(text: str) -> bool:
    return bool(START.match(text))


def entries(text: str) -> list[Listing | LeftOut]:
    from defusedxml import DefusedXmlException, sax  # It is of no use to most servers.

    parser, reader = sax.make_parser(), _Reader()
    parser.setContentHandler(reader)
    reader.setDocumentLocator(parser)
    try:
        parser.feed(text.lstrip() if text.lstrip().startswith("<?") else text)
        parser.close()
    except SAXParseException as error:
        raise Unreadable(f"That XML file is damaged near line {error.getLineNumber()}.") from None
    except DefusedXmlException:
        raise NoDeckInFile from None
    return reader.entries


class _Reader(handler.ContentHandler):
    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Listing | LeftOut] = []
        self._elements, self._zone = 0, ""
        self._card: Mapping[str, str] = {}
        self._text: list[str] = []

    def setDocumentLocator(self, locator: Locator) -> None:
        self._place = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        if not self._elements and name.lower() not in ROOTS:
            raise NoDeckInFile
        self._elements += 1
        if self._elements > MAX_ELEMENTS:
            raise TooBig(f"{MAX_CARDS:,} cards")
        self._text = []
        if name.lower() in ZONES:
            self._zone = attrs.get("name", "").lower()
        elif name.lower() in CARDS:
            self._card = {key.lower(): value for key, value in attrs.items()}

    def characters(self, content: str) -> None:
        self._text.append(content)

    def endElement(self, name: str) -> None:
        line, text = self._place.getLineNumber() or 0, tidy("".join(self._text))
        self._text = []
        if name.lower() in CARDS and self._card:
            self.entries.append(self._entry(line, tidy(self._card.get("name", text))))
            self._card = {}
        elif text:
            self.entries.append(LeftOut(line, text, Why.ABOUT))

    def _entry(self, line: int, name: str) -> Listing | LeftOut:
        # Cockatrice keeps the tokens that a deck's cards make in a zone of their own.
        why = Why.NOT_IN_THE_DECK if self._zone == "tokens" else sections.why_left_out(self._zone)
        if why:
            return LeftOut(line, name, why)
        count = next((self._card[key] for key in COUNTS if key in self._card), "1")
        return Listing(line, name, whole_number(count, row=line, column="Count") or 0)
