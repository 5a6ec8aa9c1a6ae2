"""The refusals that every kind of file shares."""

from rules.errors import BadInput


class Unreadable(BadInput):
    """The file as a whole is not what was asked for."""

    code = "unreadable"


class TooBig(BadInput):
    code = "too_big"

    def __init__(self, limit: str) -> None:
        super().__init__(f"That file is too big: the limit is {limit}.")


class BadRow(BadInput):
    code = "bad_row"

    def __init__(self, row: int, problem: str) -> None:
        self.row = row
        super().__init__(f"Row {row}: {problem}")


def quoted(text: str) -> str:
    """A cell as a refusal shows it: short, and on one line."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text.strip()[:41])
    return f"“{shown[:40]}…”" if len(shown) > 40 else f"“{shown}”"
