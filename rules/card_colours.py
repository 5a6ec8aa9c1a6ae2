"""The colour that a Magic card has in the Fate deck, from what a list says of it."""

import re

from rules.fate_deck import Colour, Favours

_LETTERS = {
    "w": Colour.WHITE,
    "u": Colour.BLUE,
    "b": Colour.BLACK,
    "r": Colour.RED,
    "g": Colour.GREEN,
}
_WORDS = {colour.value: colour for colour in Colour} | {
    "colorless": Colour.COLOURLESS,
    "multi": Colour.GOLD,
    "multicolor": Colour.GOLD,
    "multicolored": Colour.GOLD,
    "multicolour": Colour.GOLD,
    "multicoloured": Colour.GOLD,
    "m": Colour.GOLD,
}
# Beside the five colours: generic, colourless, variable, Phyrexian, snow and half mana.
_SYMBOLS = re.compile(r"[wubrg\dcxyzpsh]+")


def _front_face(text: str) -> str:
    return text.partition("//")[0].strip()


def judge(
    *, mana_cost: str | None = None, colours: str | None = None, type_line: str | None = None
) -> Colour | None:
    """A card's colour in the Fate deck, or None when what is known of it cannot tell.

    A coloured card with no type line cannot be told, since it might be an artifact.
    """
    types = re.findall(r"\w+", _front_face(type_line or "").lower())
    for neutral in (Colour.LAND, Colour.ARTIFACT):
        if neutral in types:
            return neutral
    # A list's colours may cover both faces, whereas a cost keeps the faces apart.
    from_cost, listed = _colour_in(mana_cost), _colour_in(colours)
    colour = (listed or from_cost) if from_cost in {None, Colour.COLOURLESS} else from_cost
    if colour is None or (not types and colour.favours != Favours.NEITHER):
        return None
    return colour


def _colour_in(text: str | None) -> Colour | None:
    """Reads `{1}{U/R}`, `{WP}`, `2UR`, `U, R` and `Blue Red` alike."""
    found: set[Colour] = set()
    for word in re.findall(r"\w+", _front_face(text or "").lower()):
        if word in _WORDS:
            found.add(_WORDS[word])
        elif _SYMBOLS.fullmatch(word):
            found.update(_LETTERS.get(letter, Colour.COLOURLESS) for letter in word)
        else:
            return None
    if not found:
        return None
    found.discard(Colour.COLOURLESS)
    if neutral := found & {Colour.ARTIFACT, Colour.LAND}:
        return max(neutral)
    return Colour.GOLD if len(found) > 1 else next(iter(found), Colour.COLOURLESS)
