"""A set of stored words that a game system can add to."""

from collections import defaultdict
from enum import StrEnum
from typing import Any, Self

_DECLARED: dict[type, dict[object, Any]] = defaultdict(dict)


class OpenEnum(StrEnum):
    """Its members, and so iterating it, are the released words. `known` has the added ones too."""

    @classmethod
    def declare(cls, value: str) -> Self:
        """From now on `cls(value)` works, as it does for a member."""
        if value not in cls.known():
            word = _DECLARED[cls][value] = str.__new__(cls, value)
            word._name_, word._value_ = value.upper().replace("-", "_"), value
        return cls(value)

    @classmethod
    def known(cls) -> list[Self]:
        return [*cls, *_DECLARED[cls].values()]

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return _DECLARED[cls].get(value)
