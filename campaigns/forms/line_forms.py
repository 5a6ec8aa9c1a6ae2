"""What the forms of a currency, an award and an option share: folds, and the rule as typed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict

from campaigns.forms.base import ActionForm, Chips, LinesField
from campaigns.forms.sentences import Sentence, Sentences
from campaigns.models import Campaign, Currency
from campaigns.models.currencies import Line
from campaigns.queries.house_rules import fixed_fields, rules_of
from rules import agreement, currency_words, keys, names
from rules import currency as rules
from rules import currency_limits as limits
from rules.currency_words import CHOICES, LABELS
from rules.economy_words import Names
from rules.errors import BadInput
from rules.moments import BUILT_IN_MOMENTS

# A field's name, or several that read as one sentence.
Layout = tuple[str | tuple[str, ...], ...]
_KEY = re.compile(r"(?P<key>\w+)(?:\[(?P<place>\d+)]\.?(?P<part>\w*))?")


def choices_of(words: Mapping[Any, str]) -> list[tuple[str, str]]:
    return [(str(choice), said) for choice, said in words.items()]


def chips(key: str, help_text: str = "", **more: Any) -> forms.ChoiceField:
    choices = choices_of(CHOICES[key])
    return Chips(
        choices=choices, initial=choices[0][0], help_text=help_text, required=False, **more
    )


def switch(help_text: str = "", label: str | None = None) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False, help_text=help_text)


def description() -> LinesField:
    return LinesField(
        required=False,
        max_length=limits.MAX_DESCRIPTION,
        widget=forms.Textarea,
        help_text="Your table's own rules text. Write **bold**, *italics*, lists with a dash, "
        "and [links](https://example.com).",
    )


@dataclass(frozen=True)
class Fold:
    title: str
    sentences: list[Sentence]

    @property
    def has_errors(self) -> bool:
        return any(field.errors for sentence in self.sentences for field in sentence.fields)


class LineForm(ActionForm):
    """It changes only the keys that it has fields for. The others stay as they are stored."""

    kind: ClassVar[type[rules.LineRule]]
    in_sight: Layout
    folded: Mapping[str, Layout] = {}

    def __init__(
        self,
        data: QueryDict | None,
        campaign: Campaign,
        line: Line | None = None,
        currency: Currency | None = None,
    ) -> None:
        """`currency` is the one that a new award or option is for."""
        super().__init__(data)
        self.line, self.rules = line, rules_of(campaign)
        self.currency = line if isinstance(line, Currency) else line.currency if line else currency
        self.stored: dict[str, Any] = keys.changed(line.rule) if line else {}
        self.lists: dict[str, Sentences] = {}
        self.rule: rules.LineRule | None = None
        for key, field in self.fields.items():
            field.label = field.label or LABELS[key]
        if line:
            self.initial = {key: getattr(line, key) for key in self.fields if hasattr(line, key)}
            for key, why in fixed_fields(line).items():
                if fixed := self.fields.get(key):
                    # If it was still open when the form was shown, the action says why not now.
                    fixed.disabled, fixed.help_text = key not in self.data, why
        self.fit(campaign)

    def fit(self, campaign: Campaign) -> None:
        """Adapts the fields to the campaign, and to the line as it stands."""

    def values(self) -> dict[str, Any]:
        """The rule's keys, from what was typed. A field whose switch is off counts as blank."""
        raise NotImplementedError

    @property
    def typed(self) -> dict[str, Any]:
        """The cleaned values, less the lists' own fields and any choice that was not sent."""
        return {
            key: value
            for key, value in self.cleaned_data.items()
            if key.isidentifier() and not self._is_unchosen(key)
        }

    def blank_zeros(self, *fields: str) -> None:
        self.initial.update({key: None for key in fields if not self.initial.get(key)})

    def moment_choices(self, named: Iterable[str]) -> list[tuple[str, str]]:
        """Those in use, and any retired one that is already `named`."""
        kept = set(named)
        own = (each for each in self.rules.moments if not each.retired or each.slug in kept)
        return [*BUILT_IN_MOMENTS.items(), *((each.slug, each.name) for each in own)]

    def currencies(self, named: Iterable[str]) -> list[rules.CurrencyRule]:
        """Those in use, and any other that is already `named`."""
        kept, systems = set(named), {"", *self.rules.systems}
        return [
            each
            for each in self.rules.currencies
            if each.slug in kept or (not each.retired and each.system in systems)
        ]

    @property
    def everyday(self) -> list[Sentence]:
        return list(self._sentences(self.in_sight))

    @property
    def folds(self) -> list[Fold]:
        folds = (Fold(title, list(self._sentences(keys))) for title, keys in self.folded.items())
        return [fold for fold in folds if fold.sentences]

    @property
    def rarer(self) -> list[forms.BoundField]:
        """The fields of every fold, for a page that has only one."""
        return [field for fold in self.folds for each in fold.sentences for field in each.fields]

    @property
    def is_unfolded(self) -> bool:
        return any(fold.has_errors for fold in self.folds)

    @property
    def names(self) -> Names:
        return Names.of(self.rules.currencies, self.rules.moments).unveiled()

    @property
    def described(self) -> rules.LineRule | None:
        """The line as typed, or as stored until something is."""
        if self.is_bound:
            return self.rule if self.is_valid() else None
        return self.line.rule if self.line else None

    @property
    def in_words(self) -> list[str]:
        return list(currency_words.in_full(self.described, self.names)) if self.described else []

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.rule = self._read()
            limits.check_line(self.rule)
            self.check_agreement(self.rule)
        except keys.BadKey as fault:
            self._blame(fault)
        except BadInput as fault:
            self.add_error(None, str(fault))

    def check_agreement(self, rule: rules.LineRule) -> None:
        if self.currency:
            slug = self.line.slug if self.line else ""
            line = keys.read(self.kind, keys.changed(rule) | {"slug": slug})
            agreement.check_line(self.rules, self.currency.slug, line)

    def arguments(self) -> dict[str, Any]:
        return {"rule": self.rule}

    def _read(self) -> rules.LineRule:
        values = self.stored | self.values()
        with keys.at("name"):
            name = names.name(values["name"])
        return keys.read(self.kind, values | {"name": name, "slug": limits.slug_for(name)})

    def _is_unchosen(self, key: str) -> bool:
        is_choice = isinstance(self.fields[key], forms.ChoiceField)
        return is_choice and self.add_prefix(key) not in self.data

    def _blame(self, fault: keys.BadKey) -> None:
        """Beside the field at fault. A setting that is on another form is named instead."""
        found = _KEY.match(fault.key)
        key, place, part = found.groups() if found else (fault.key, None, None)
        if place and key in self.lists:
            self.add_error(self.lists[key].field_at(int(place), part or ""), fault.problem)
        elif key in self.fields:
            self.add_error(key, fault.problem)
        elif key == "steps" and place and isinstance(self.rule, rules.CurrencyRule):
            said = currency_words.setting(key, [self.rule.steps[int(place) - 1]], self.names)
            self.add_error(None, f"{said}: {fault.problem}")
        else:
            self.add_error(None, f"{LABELS.get(key, key)}: {fault.problem}")

    def _sentences(self, layout: Layout) -> Iterator[Sentence]:
        for entry in layout:
            if isinstance(entry, str) and entry in self.lists:
                yield from self.lists[entry]
                continue
            wanted = [entry] if isinstance(entry, str) else entry
            if fields := [self[key] for key in wanted if key in self.fields]:
                yield Sentence(fields)
