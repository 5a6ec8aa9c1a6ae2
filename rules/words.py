"""Numbers and lists as history, pages and refusals write them."""

from collections.abc import Iterable


def signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−")


def figure(amount: int) -> str:
    return f"{amount:,}".replace("-", "−")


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
