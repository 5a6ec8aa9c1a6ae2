"""Reads plain keys and values into a dataclass, naming the key at fault, and writes them back."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import MISSING, fields, is_dataclass
from difflib import get_close_matches
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from rules.errors import BadInput
from rules.open_enum import OpenEnum

T = TypeVar("T")

_EXPECTED = {bool: "true or false", int: "a whole number", str: "text in quotes"}
_hints: Callable[[type], dict[str, Any]] = cache(get_type_hints)


class BadKey(BadInput):
    """One value is wrong. A form shows `problem` beside the field called `key`."""

    code = "bad_key"

    def __init__(self, key: str, problem: str) -> None:
        self.key = key
        self.problem = problem
        super().__init__(f"{key}: {problem}")


@contextmanager
def at(key: str) -> Iterator[None]:
    """Blames `key` for bad input in the block, ahead of any key that is already blamed."""
    try:
        yield
    except BadKey as fault:
        dot = "" if fault.key.startswith("[") else "."
        raise BadKey(f"{key}{dot}{fault.key}", fault.problem) from None
    except BadInput as fault:
        raise BadKey(key, str(fault)) from None


def read(kind: type[T], table: object) -> T:
    if not isinstance(table, Mapping):
        raise BadInput("Must be a table of keys and values.")
    hints = _hints(kind)
    values = {}
    for key, value in table.items():
        with at(repr(key).strip("'")[:60]):
            if key not in hints:
                raise BadInput(f"There is no such key. {_suggest(str(key), hints)}")
            values[key] = _convert(hints[key], value)
    for key, default in _defaults(kind).items():
        if default is MISSING and key not in values:
            raise BadKey(key, "This key is required.")
    return kind(**values)


def changed(record: object) -> dict[str, Any]:
    """The fields of a dataclass that differ from their defaults, as plain values."""
    return {
        key: plain(value)
        for key, default in _defaults(type(record)).items()
        if (value := getattr(record, key)) != default
    }


def plain(value: object) -> Any:
    if is_dataclass(value):
        return changed(value)
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value.value if isinstance(value, StrEnum) else value


def check_choice(value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str):
        raise BadInput(f"Must be {_EXPECTED[str]}.")
    if value not in choices:
        raise BadInput(f"{value[:60]!r} is not known. {_suggest(value, choices)}")


def _defaults(kind: Any) -> dict[str, object]:
    return {field.name: field.default for field in fields(kind)}


def _convert(kind: Any, value: object) -> object:
    if get_origin(kind) is UnionType:
        kinds = get_args(kind)
        return value if value is None and NoneType in kinds else _convert_any(kinds, value)
    if get_origin(kind) is tuple:
        return tuple(_convert_each(get_args(kind)[0], value))
    if kind in _EXPECTED:
        if type(value) is not kind:
            raise BadInput(f"Must be {_EXPECTED[kind]}.")
        return value.strip() if isinstance(value, str) else value
    if issubclass(kind, StrEnum):
        check_choice(value, kind.known() if issubclass(kind, OpenEnum) else list(kind))
        return kind(value)
    return read(kind, value)


def _convert_any(kinds: tuple[Any, ...], value: object) -> object:
    return _convert(type(value) if value is not None and type(value) in kinds else kinds[0], value)


def _convert_each(kind: Any, values: object) -> Iterator[object]:
    if not isinstance(values, list | tuple):
        shape = ", each under a heading in [[double brackets]]" if is_dataclass(kind) else ""
        raise BadInput(f"Must be a list{shape}.")
    for position, value in enumerate(values, 1):
        with at(f"[{position}]"):
            item = _convert(kind, value)
        yield item


def _suggest(word: str, known: Collection[str]) -> str:
    if close := get_close_matches(word[:60].lower(), list(known), n=1):
        return f"Did you mean {close[0]}?"
    return f"Choose from: {', '.join(known)}."
