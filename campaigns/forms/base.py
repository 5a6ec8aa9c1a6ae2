from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, TypeVar, cast

from django import forms
from django.db import models
from django.http import QueryDict

from campaigns.ledger.events import AWARD
from campaigns.models import Currency
from rules import names
from rules.currency import MAX_AMOUNT
from rules.dice import Dice
from rules.errors import Refusal

M = TypeVar("M", bound=models.Model)

CHIPS = {"class": "chips"}
LONGEST_LIST = 15
# Otherwise a text box further down takes the focus, and a phone's keyboard hides the list.
FOCUSED = {"autofocus": True}
_SHOWN = "shown_"


def shown_in(posted: QueryDict) -> dict[str, object]:
    """What the form says that it showed. See `templates/_shown.html`."""
    return {name.removeprefix(_SHOWN): posted[name] for name in posted if name.startswith(_SHOWN)}


class ActionForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def arguments(self) -> dict[str, Any]:
        """The action's keyword arguments."""
        return self.cleaned_data

    def problems(self) -> str:
        """Its errors as running text, for where its fields cannot show them."""
        return " ".join(
            f"{self[name].label}: {error}" if name in self.fields else str(error)
            for name, errors in self.errors.items()
            for error in errors
        )

    def leave_out_game_nights(self) -> None:
        """For a campaign that has neither a TV nor a GM of the night to read its notes."""
        for field in self:
            field.help_text = _WITHOUT_GAME_NIGHTS.get(field.help_text, field.help_text)

    def set_choices(self, name: str, choices: Iterable[tuple[str, str]]) -> None:
        cast("forms.ChoiceField", self.fields[name]).choices = list(choices)

    def offer(
        self, name: str, rows: Iterable[M], blank: str = "", label: Callable[[M], str] = str
    ) -> None:
        """Gives a `Pick` or a `PickSeveral` its rows."""
        cast("_Offered", self.fields[name]).offer(rows, blank, label)


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        widget = forms.TextInput({"autocomplete": "off"})
        super().__init__(**{"max_length": names.MAX_NAME, "widget": widget, **kwargs})


class NameForm(ActionForm):
    name = NameField()


class LinesField(forms.CharField):
    """A browser counts a line break as one character against a limit, but sends it as two."""

    def to_python(self, value: Any) -> str | None:
        text = super().to_python(value)
        return text and text.replace("\r\n", "\n")


class Readers(StrEnum):
    """Who will see a note, as `visible` in `campaigns.queries.history` decides."""

    EVERYONE = "Everyone in the campaign can read it."
    EVERYONE_AND_TV = "Everyone in the campaign can read it, and the TV may show it."
    RECEIVER = "Only whoever gets the award, the GMs and tonight's GM can read it."
    GMS = "Only the GMs and tonight's GM can read it."
    AS_THE_EVENT = "Whoever sees the event can read it, in History or on the TV."

    @classmethod
    def of_an_award(cls, currency: Currency) -> "Readers":
        if currency.secret:
            return cls.GMS
        return cls.RECEIVER if AWARD.is_private(currency) else cls.EVERYONE_AND_TV


_WITHOUT_GAME_NIGHTS: dict[object, str] = {
    Readers.EVERYONE_AND_TV: Readers.EVERYONE,
    Readers.RECEIVER: "Only whoever gets the award and the GMs can read it.",
    Readers.GMS: "Only the GMs can read it.",
    Readers.AS_THE_EVENT: "Whoever sees the event can read it.",
}


class NoteField(LinesField):
    """Its help says who will read it. Events are public as a rule, so that is the default."""

    def __init__(self, readers: Readers = Readers.EVERYONE_AND_TV, **kwargs: Any) -> None:
        defaults = {"max_length": names.MAX_NOTE, "required": False}
        super().__init__(help_text=readers, **{**defaults, **kwargs})


class AmountField(forms.IntegerField):
    """A whole number as people type or paste it: `+5`, `−5`, `1,000`."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"min_value": -MAX_AMOUNT, "max_value": MAX_AMOUNT, **kwargs})

    def to_python(self, value: Any) -> int | None:
        typed = "".join(str("" if value is None else value).split()).replace("−", "-")
        first, *thousands = typed.split(",")
        if all(len(group) == 3 for group in thousands):
            typed = "".join([first, *thousands])
        return super().to_python(typed)


def points_field(label: str, amounts: range, result: Callable[[int], str]) -> AmountField:
    """Lists each amount with its result. Any number may be sent, for the rules to answer."""
    field = AmountField(label=label, initial=amounts.start)
    if 0 < len(amounts) <= LONGEST_LIST:
        field.widget = forms.RadioSelect(
            FOCUSED, choices=[(each, result(each)) for each in amounts]
        )
    elif amounts:
        field.help_text = f"From {result(amounts[0])} up to {result(amounts[-1])}."
    return field


class Chips(forms.TypedChoiceField):
    """One of a few fixed choices, all in sight."""

    widget = forms.RadioSelect(CHIPS)


class FacesField(forms.CharField):
    """What several dice, or a large one, showed. Left blank, the app rolls."""

    def __init__(
        self, label: str, hint: str = "One number for each die.", keyboard: str = "text"
    ) -> None:
        super().__init__(
            label=label,
            help_text=f"{hint} Leave it blank, and the app rolls.",
            required=False,
            max_length=500,
            widget=forms.TextInput({"inputmode": keyboard, "autocomplete": "off"}),
        )


class DieField(forms.TypedChoiceField):
    """The face of one real die, or None for the app to roll it."""

    def __init__(self, dice: Dice, **kwargs: Any) -> None:
        faces = [(str(face), str(face)) for face in range(1, dice.sides + 1)]
        super().__init__(
            choices=[*faces, ("", "Roll for me")],
            coerce=int,
            empty_value=None,
            required=False,
            widget=forms.RadioSelect({"class": "die"}),
            **{"label": f"What did the d{dice.sides} show?", "initial": "", **kwargs},
        )


class _Offered(forms.ChoiceField):
    """Chooses among rows that the page has already read, so it makes no query of its own."""

    default_error_messages = {"invalid_choice": "That choice is no longer there. Pick another."}

    def offer(self, rows: Iterable[M], blank: str = "", label: Callable[[M], str] = str) -> None:
        offered = {str(row.pk): row for row in rows}
        self.rows: Mapping[str, models.Model] = offered
        choices = [(pk, label(row)) for pk, row in offered.items()]
        self.choices = [("", blank), *choices] if blank else choices

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.prepare_value(each) for each in value]
        return value.pk if isinstance(value, models.Model) else value


class Pick(_Offered):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"widget": forms.RadioSelect(CHIPS), **kwargs})

    def clean(self, value: Any) -> models.Model | None:
        return self.rows.get(super().clean(value))


class PickSeveral(_Offered, forms.MultipleChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"widget": forms.CheckboxSelectMultiple(CHIPS), **kwargs})

    def clean(self, value: Any) -> list[models.Model]:
        return [self.rows[pk] for pk in super().clean(value)]


@contextmanager
def as_form_error(field: str = "") -> Iterator[None]:
    """Shows a refusal as the form's own error. Within `clean`, name the field that it is about."""
    try:
        yield
    except Refusal as refusal:
        raise forms.ValidationError({field: str(refusal)} if field else str(refusal)) from refusal
