"""Names and notes as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import count
from typing import TypeVar

from rules.errors import BadInput

T = TypeVar("T")

MAX_NAME = 60
MAX_NOTE = 500

_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


def name(typed: str, what: str = "The name") -> str:
    tidied = " ".join(_printable(typed).split())
    if not tidied:
        raise BadInput(f"{what} cannot be blank.")
    return _within(MAX_NAME, tidied, what)


def note(typed: str, what: str = "The note", limit: int = MAX_NOTE) -> str:
    return _within(limit, _printable(typed).strip(), what)


def key(typed: str) -> str:
    """Equal for two spellings of one name, such as `climb ` and `Climb`."""
    return " ".join(_printable(typed).casefold().split())


def loose_key(typed: str) -> str:
    """Also equal for other forms of the same letters, such as `ＭＡＲＡ` and `Mara`."""
    return key(unicodedata.normalize("NFKC", typed))


def numbered(name: str, is_taken: Callable[[str], bool]) -> str:
    """The name itself if it is free, or else `Mara (2)`, `Mara (3)` and so on."""
    free, numbers = name, count(2)
    while is_taken(free):
        mark = f" ({next(numbers)})"
        free = name[: MAX_NAME - len(mark)] + mark
    return free


def namesake(typed: str, others: Iterable[T]) -> T | None:
    """The first of `others` that reads as this name."""
    wanted = key(typed)
    return next((other for other in others if key(str(other)) == wanted), None)


def _printable(typed: str) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", typed))


def _within(limit: int, text: str, what: str) -> str:
    if len(text) > limit:
        raise BadInput(f"{what} has {len(text):,} characters, and the limit is {limit:,}.")
    return text
