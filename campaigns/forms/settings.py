import re
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import ActionForm, NameField, as_form_error
from campaigns.forms.campaigns import TimeZoneField
from rules.rulings import Setting, Value


class CampaignForm(ActionForm):
    name = NameField()
    time_zone = TimeZoneField()


class NumbersField(forms.CharField):
    """Whole numbers in any order, with commas or spaces between them."""

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, tuple) else value

    def clean(self, value: Any) -> tuple[int, ...]:
        typed = re.findall(r"[^\s,;]+", super().clean(value))
        if not all(number.isdecimal() for number in typed):
            raise forms.ValidationError("Give whole numbers, such as 4, 8, 12.")
        return tuple(sorted(set(map(int, typed))))


class RulingForm(ActionForm):
    def __init__(self, data: QueryDict | None, setting: Setting, value: Value) -> None:
        super().__init__(data, initial={"value": value})
        self.setting = setting
        field = self.fields["value"] = _field_for(setting)
        field.label, field.help_text = setting.label, setting.help

    def clean_value(self) -> Value:
        value: Value = self.cleaned_data["value"]
        with as_form_error():
            self.setting.check(value)
        return value


def _field_for(setting: Setting) -> forms.Field:
    if setting.choices:
        return forms.TypedChoiceField(
            choices=setting.choices, coerce=lambda word: word == "True", widget=forms.RadioSelect
        )
    if isinstance(setting.default, tuple):
        return NumbersField(max_length=200)
    return forms.IntegerField()
