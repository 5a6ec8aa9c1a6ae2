"""Numbers and lists as history, pages and refusals write them."""

import re
from collections.abc import Iterable

# Only endings that are nearly always plurals. “1 Heroes” is a lesser fault than “1 Chao”.
_SINGULARS = (
    (r"(?<=nn|ph|.[lrt])ies$", "y"),
    (r"(?<=.sh|.ss|[rt]ch)es$", ""),
    (r"(?<=\w[bdgklmnprtwy]|ch|ff|[cdgklmnprt]e)s$", ""),
)


def signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−")


def figure(amount: int) -> str:
    return f"{amount:,}".replace("-", "−")


def name_after(amount: int, currency: object) -> str:
    """A currency has one name, often a plural. This makes it “Benny” after 1, and “Bennies”."""
    name = str(currency)
    if abs(amount) == 1 and " of " not in name:
        for plural, singular in _SINGULARS:
            if re.search(plural, name):
                return re.sub(plural, singular, name)
    return name


def amount_of(amount: int, currency: object) -> str:
    return f"{figure(amount)} {name_after(amount, currency)}"


def change_of(amount: int, currency: object) -> str:
    return f"{signed(amount)} {name_after(amount, currency)}"


def moved(before: int, after: int) -> str:
    return f"{figure(before)} → {figure(after)}"


def listed(things: Iterable[object], most: int = 8, kind: str = "") -> str:
    """`kind` says, in the plural, what those past `most` are. A single one is named instead."""
    words = [str(thing) for thing in things]
    if len(words) > most + 1:
        words[most:] = [f"{len(words) - most:,} more {kind}".strip()]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(count: int, thing: str, things: str = "") -> str:
    """`things` is the plural, where an s will not do."""
    return f"{count:,} {thing if count == 1 else things or f'{thing}s'}"
