"""A list that is edited as sentences with blanks, such as “At [a scene], [lower by] [1]”.

Its fields are the form's own, named like `does-2-steps`, so no script is needed to add a line.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms

# Blank lines on offer. The style sheet shows each once the one before it is used.
_SPARE = 3


@dataclass(frozen=True)
class Sentence:
    fields: list[forms.BoundField]
    legend: str = ""
    is_spare: bool = False


class Sentences:
    """`blanks` makes one line's fields. A line counts only if its first blank is filled."""

    def __init__(
        self,
        form: forms.Form,
        key: str,
        blanks: Callable[[], Mapping[str, forms.Field]],
        stored: Sequence[Mapping[str, Any]],
        *,
        noun: str,
        most: int,
    ) -> None:
        self.form, self.key, self.noun, self.stored = form, key, noun, len(stored)
        self.parts = list(blanks())
        # The list may have changed since it was shown, so a sent form has the lines that it sent.
        sent = [n for n in range(1, most + 1) if self.name(self.parts[0], n) in form.data]
        self.numbers = sent or list(range(1, min(most, self.stored + _SPARE) + 1))
        self.was_sent = bool(sent)
        for number in self.numbers:
            for part, field in blanks().items():
                field.required = False
                form.fields[self.name(part, number)] = field
        for number, values in enumerate(stored, 1):
            form.initial.update({self.name(part, number): each for part, each in values.items()})

    def name(self, part: str, number: int) -> str:
        return f"{part}-{number}-{self.key}"

    def __iter__(self) -> Iterator[Sentence]:
        for number in self.numbers:
            fields = [self.form[self.name(part, number)] for part in self.parts]
            yield Sentence(fields, f"{self.noun} {number}", is_spare=not fields[0].value())

    def typed(self) -> list[dict[str, Any]]:
        return [
            {part: self.form.cleaned_data[self.name(part, number)] for part in self.parts}
            for number in self._used()
        ]

    def field_at(self, place: int, part: str) -> str:
        """The field for a part of the `place`th line that counts."""
        return self.name(part if part in self.parts else self.parts[0], self._used()[place - 1])

    def _used(self) -> list[int]:
        return [n for n in self.numbers if self.form[self.name(self.parts[0], n)].value()]
