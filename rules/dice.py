"""Dice written as NdS+M, rolled on the table or by the app."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Self

from rules.errors import BadInput, OutOfRange, check_range

MAX_DICE = 100
MAX_SIDES = 1000
MAX_MODIFIER = 1000

_NOTATION = re.compile(r"(\d{0,9})d(\d{1,9}|%)([+-]\d{1,9})?")


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    modifier: int = 0

    def __post_init__(self) -> None:
        check_range("The number of dice", self.count, 1, MAX_DICE)
        check_range("A die's sides", self.sides, 2, MAX_SIDES)
        check_range("The modifier", self.modifier, -MAX_MODIFIER, MAX_MODIFIER)

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}" + (f"{self.modifier:+}" if self.modifier else "")

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _NOTATION.fullmatch(re.sub("[−–]", "-", "".join(text.lower().split())))
        if not match:
            raise BadInput(f"{text[:40]!r} cannot be read as dice. Write them like d8 or 2d6+1.")
        count, sides, modifier = match.groups()
        return cls(int(count or 1), 100 if sides == "%" else int(sides), int(modifier or 0))

    def roll(self, random: Random) -> "Roll":
        faces = tuple(random.randint(1, self.sides) for _ in range(self.count))
        return Roll(self, faces, by_app=True)

    def typed(self, faces: Iterable[int]) -> "Roll":
        return Roll(self, tuple(faces))

    def read(self, text: str) -> "Roll":
        """Faces as someone types them: `4`, `3 5`, `3, 5` or `3+5`. On a d%, `00` is 100."""
        words = [word for word in re.split(r"[\s,;+]+", text) if word]
        if not all(re.fullmatch(r"\d{1,9}", word) for word in words):
            raise BadInput(f"Type what each die shows, as a number from 1 to {self.sides}.")
        return self.typed(100 if word == "00" else int(word) for word in words)

    def typed_or_rolled(self, shown: int | str | None, random: Random) -> "Roll":
        """What real dice showed, as one face or as text. The app rolls if that is left blank."""
        if isinstance(shown, int):
            return self.typed([shown])
        return self.read(shown) if shown and shown.strip() else self.roll(random)


@dataclass(frozen=True)
class Roll:
    dice: Dice
    faces: tuple[int, ...]
    by_app: bool = False

    def __post_init__(self) -> None:
        if len(self.faces) != (count := self.dice.count):
            numbers = "one number" if count == 1 else f"{count} numbers, one for each die"
            raise BadInput(f"{self.dice} needs {numbers}.")
        if not all(1 <= face <= self.dice.sides for face in self.faces):
            raise OutOfRange(f"A d{self.dice.sides}", 1, self.dice.sides)

    @property
    def natural(self) -> int:
        """What the dice themselves show."""
        return sum(self.faces)

    @property
    def total(self) -> int:
        return self.natural + self.dice.modifier

    @property
    def is_maximum(self) -> bool:
        return self.natural == self.dice.count * self.dice.sides


D4 = Dice(1, 4)
D6 = Dice(1, 6)
D20 = Dice(1, 20)
D100 = Dice(1, 100)
