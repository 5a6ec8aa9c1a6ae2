"""One family of refusals. A system's own refusals live beside its rules."""

import re


class Refusal(Exception):
    """Says why not, in the table's words. Whatever raised it has changed nothing."""

    @property
    def code(self) -> str:
        """The class name in snake case. API clients rely on it, so classes keep their names."""
        return re.sub(r"(?<!^)(?=[A-Z])", "_", type(self).__name__).lower()


class Question(Refusal):
    """Not without a yes: the same request goes through once it confirms this code."""

    answer = "Go ahead"

    @property
    def answers(self) -> dict[str, str]:
        """Each confirmation that lets the request through, with its button's label."""
        return {self.code: self.answer}


class BadInput(Refusal):
    """Something typed or uploaded cannot be read."""


class OutOfRange(BadInput):
    def __init__(self, what: str, low: int, high: int) -> None:
        span = f"{low:,}" if low == high else f"from {low:,} to {high:,}"
        super().__init__(f"{what} must be {span}.")


class NotAllowed(Refusal):
    """The one who asks lacks the right."""


class Short(Refusal):
    def __init__(self, what: str, *, held: int, needed: int) -> None:
        self.by = needed - held
        super().__init__(f"Not enough {what}: that takes {needed:,}, which is {self.by:,} short.")


def check_range(what: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise OutOfRange(what, low, high)
