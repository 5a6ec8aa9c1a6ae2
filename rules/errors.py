"""One family of refusals. A system's own refusals live beside its rules."""

import re


class Refusal(Exception):
    """Says why not, in the table's words. Whatever raised it has changed nothing."""

    # API clients rely on it, so each class of ours spells out its own.
    code = "refusal"

    def __init_subclass__(cls) -> None:
        """A script's own refusal may leave it out, and gets its class name in snake case."""
        if "code" not in vars(cls):
            cls.code = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


class Question(Refusal):
    """Not without a yes: the same request goes through once it confirms this code."""

    code = "question"
    answer = "Go ahead"

    @property
    def answers(self) -> dict[str, str]:
        """Each confirmation that lets the request through, with its button's label."""
        return {self.code: self.answer}


class BadInput(Refusal):
    """Something typed or uploaded cannot be read."""

    code = "bad_input"


class OutOfRange(BadInput):
    code = "out_of_range"

    def __init__(self, what: str, low: int, high: int) -> None:
        span = f"{low:,}" if low == high else f"from {low:,} to {high:,}"
        super().__init__(f"{what} must be {span}.")


class NotAllowed(Refusal):
    """The one who asks lacks the right."""

    code = "not_allowed"


class Short(Refusal):
    code = "short"

    def __init__(self, what: str, *, held: int, needed: int) -> None:
        self.by = needed - held
        super().__init__(f"Not enough {what}: that takes {needed:,}, which is {self.by:,} short.")


def check_range(what: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise OutOfRange(what, low, high)
