"""Searches the rules as they are drawn, so that a game system's own page needs no index."""

import re
from html import unescape

from django.utils.html import strip_tags

MAX_QUERY = 100

_LINE_END = re.compile(r"</(?:tr|li|p|h3)>|<ul>")
_NEXT_CELL = re.compile(r"</t[dh]>|<small>|</div><b>")


def lines_with(query: str, html: str) -> list[str]:
    """The paragraphs, list items and table rows that have every word of the query."""
    lines = map(_as_text, _LINE_END.split(html))
    return [line for line in lines if has_words(query, line)]


def has_words(query: str, text: str) -> bool:
    return all(word in text.casefold() for word in query.casefold().split())


def _as_text(html: str) -> str:
    cells = (" ".join(unescape(strip_tags(cell)).split()) for cell in _NEXT_CELL.split(html))
    return " · ".join(filter(None, cells))
