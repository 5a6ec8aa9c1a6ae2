"""Words as a search compares them: without their accents, and in either case."""

import re
import unicodedata
from collections import defaultdict
from contextlib import suppress
from functools import cache

# Every alphabet with accents or capitals that is in everyday use, and the typographic apostrophe.
_LETTERS = range(0x2020)
# Two letters that may be written as one.
_JOINED = {"ss": "ß", "ae": "æ", "oe": "œ"}
_PIECE = re.compile("|".join([*_JOINED, "."]))


def plain(word: str) -> str:
    """`Zoë's Straße` gives `zoe's strasse`."""
    if word.isascii():
        return word.lower()
    letters = "".join(map(_plain_letter, unicodedata.normalize("NFC", word)))
    return letters.translate({ord(joined): pair for pair, joined in _JOINED.items()})


def pattern(word: str) -> str:
    """Matches every spelling of a `plain` word, in Python and in PostgreSQL of any locale."""
    return "".join(map(_any_spelling, _PIECE.findall(word)))


def _any_spelling(piece: str) -> str:
    apart = "".join(map(_any_form, piece))
    return f"(?:{apart}|{_any_form(_JOINED[piece])})" if piece in _JOINED else apart


def _any_form(letter: str) -> str:
    return f"[{re.escape(_forms().get(letter, letter))}]"


@cache
def _forms() -> dict[str, str]:
    """Only for the letters that have several."""
    forms: dict[str, str] = defaultdict(str)
    for letter in map(chr, _LETTERS):
        forms[_plain_letter(letter)] += letter
    return {letter: each for letter, each in forms.items() if len(each) > 1}


def _plain_letter(letter: str) -> str:
    if ord(letter) not in _LETTERS:
        return letter
    bare = unicodedata.normalize("NFD", letter)[0]
    # Unicode does not take ø or ł apart, but names them "… O WITH STROKE" and the like.
    with suppress(KeyError):
        bare = unicodedata.lookup(unicodedata.name(bare, "").partition(" WITH ")[0])
    small = bare.casefold() if len(bare.casefold()) == 1 else bare.lower()
    return {"’": "'", "ı": "i"}.get(small, small)
