"""A form that gains its fields as a file is read, and the fields that it most often needs."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.files.cells import AmbiguousPoint, Point
from campaigns.files.dates import YEARS, AmbiguousDates, DateOrder, NoYear
from campaigns.files.ledgers import Disagreeing, Trust
from campaigns.forms.base import ActionForm, Chips
from rules.errors import Refusal

ORDERS = {DateOrder.DAY_FIRST: "Day first", DateOrder.MONTH_FIRST: "Month first"}
POINTS = {Point.THOUSANDS: "A thousand", Point.DECIMAL: "One"}
TRUSTS = {Trust.ROWS: "The rows", Trust.STATED: "The stated balances"}


class GrowingForm(ActionForm):
    """Each answer decides what has to be asked next."""

    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data)
        self.answers: dict[str, object] = {}

    def ask(self, section: list[forms.BoundField], name: str, field: forms.Field) -> Any:
        """Adds the field and gives its answer, or "" while it has no good one."""
        self.fields[name] = field
        section.append(self[name])
        answer = ""
        with suppress(forms.ValidationError):
            answer = field.clean(self.data.get(name)) or ""
        # A browser sends a list's first choice back even if nobody touched it.
        if answer and answer != field.initial:
            self.answers[name] = answer
        return answer


def select(label: str, options: Iterable[tuple[str, str]]) -> forms.ChoiceField:
    choices = list(options)
    return forms.ChoiceField(label=label, choices=choices, initial=choices[0][0], required=False)


def one_of(label: str, options: dict[Any, str], help_text: str = "") -> forms.ChoiceField:
    return Chips(label=label, choices=options, help_text=help_text, required=False)


def about_the_rows() -> dict[str, tuple[type[Refusal], forms.Field]]:
    """Each is named for its place in `Choices`, and comes with the refusal that calls for it."""
    year = forms.IntegerField(
        label="In which year is the first date that has none?",
        min_value=YEARS[0],
        max_value=YEARS[-1],
        required=False,
    )
    return {
        "year": (NoYear, year),
        "date_order": (AmbiguousDates, one_of("Which comes first in the dates?", ORDERS)),
        "point": (AmbiguousPoint, one_of("How much is 1.000 in this file?", POINTS)),
        "trust": (Disagreeing, one_of("Where they disagree, which is right?", TRUSTS)),
    }
