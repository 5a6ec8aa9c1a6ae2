"""What a reading took on trust, for the GM to confirm or correct."""

from dataclasses import dataclass
from enum import StrEnum

from rules.errors import BadInput

SHOWN = 12


class DoubtAbout(StrEnum):
    COLUMN = "column"
    ROW = "row"
    KIND = "kind"
    SEVERAL = "several"
    OVERLAP = "overlap"
    DATE = "date"


@dataclass(frozen=True)
class Doubt:
    """The reading went on as if `proposal` were the answer for each of `subjects`.

    The page asks about every doubt. One that `is_slight` does not stop a program, which has nobody
    to ask: the command prints it and goes on. One that `is_answered` is kept, so that the page can
    offer to change the answer.
    """

    topic: DoubtAbout
    words: str
    proposal: str = ""
    subjects: tuple[str, ...] = ()
    is_slight: bool = False
    is_answered: bool = False

    @property
    def stops_import(self) -> bool:
        return not (self.is_slight or self.is_answered)


class Unsure(BadInput):
    """Read the file again with an answer to each of `doubts`."""

    code = "unsure"

    def __init__(self, doubts: list[Doubt]) -> None:
        self.doubts = [doubt for doubt in doubts if not doubt.is_answered]
        told = [doubt.words for doubt in self.doubts[:SHOWN]]
        super().__init__(" ".join(["This file could be read in more than one way.", *told]))
