"""The headings that divide a deck list, and which parts are no part of the deck."""

import re

from campaigns.systems.fate_deck.files.cards import Why

HEADING = re.compile(
    r"[#/*_\s]*(?P<title>about|deck(?: ?list)?|(?:main|side|maybe)(?: ?board| ?deck)?|considering"
    r"|(?:commander|companion|creature|instant|spell|artifact|enchantment|planeswalker|battle"
    r"|land|token|other|card)s?|sorcery|sorceries|total)[\s:*_]*+(?:[(\[]?\d+(?: cards)?[)\]]?)?"
    r"[:*_]*",
    re.IGNORECASE,
)
# Forge's, such as [Main] and [metadata].
BRACKETED = re.compile(r"\[(?P<title>[\w ]+)\]")
# Arena puts the deck's name under About.
ABOUT_THE_DECK = ("about", "metadata", "quest", "shop")
NOT_IN_THE_DECK = ("maybe", "considering", "scratchpad")
COMMENT = re.compile(r"#|//|<!--|```|.*:$|\D*\(\d+(?: cards)?\)$|[-=_*]+$")


def begun_by(line: str) -> str | None:
    """The section's title in lower case, if the line is a heading."""
    heading = HEADING.fullmatch(line) or BRACKETED.fullmatch(line)
    return heading["title"].lower() if heading else None


def counted_by(name: str) -> str | None:
    """The same for what stands beside a count: 24 Lands. A home-made card may be called Land."""
    is_plural = name.rstrip(":").lower().endswith(("s", "board", "deck", "total", ")"))
    return begun_by(name) if is_plural else None


def why_left_out(section: str) -> Why | None:
    if section.startswith(ABOUT_THE_DECK):
        return Why.ABOUT
    return Why.NOT_IN_THE_DECK if section.startswith(NOT_IN_THE_DECK) else None
