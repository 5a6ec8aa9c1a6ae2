"""How far a long piece of work has come. Nobody hears unless it runs in the heavy lane."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

listener: ContextVar[Callable[[str], None]] = ContextVar("listener", default=lambda words: None)


def say(words: str) -> None:
    listener.get()(words)


def through(items: Iterable[T], doing: str, total: int) -> Iterator[T]:
    """Says “Writing the file: 40%” as the items are taken. `total` may be an estimate."""
    step = max(total // 100, 1)
    for done, item in enumerate(items):
        if not done % step:
            say(f"{doing}: {min(100 * done // max(total, 1), 99)}%")
        yield item
