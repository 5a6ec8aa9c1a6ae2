import re
from dataclasses import replace
from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm

from campaigns.actions import accounts, campaigns
from campaigns.forms.base import CHIPS, ActionForm, NameField
from rules import house_rules
from rules.names import MAX_NAME
from rules.systems import System

_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")
_SEPARATOR = re.compile(r"[;\t]|,(?!\s*(?:[JS]r|II|III|IV)\b)")
_USERNAME = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}


class NamesField(forms.CharField):
    """Names as people list them: one to a line, bulleted or not, or all on one line with commas."""

    def __init__(self, **kwargs: Any) -> None:
        widget = forms.Textarea({"autocapitalize": "words"})
        super().__init__(max_length=50_000, widget=widget, **kwargs)

    def clean(self, value: Any) -> list[str]:
        lines = [line for line in super().clean(value).splitlines() if line.strip()]
        if len(lines) == 1:
            lines = _SEPARATOR.split(lines[0])
        tidied = (_BULLET.sub("", line).strip(" \t,;") for line in lines)
        return list(filter(None, tidied))


class TimeZoneField(forms.ChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        help_text = "It decides which day a late session falls on."
        super().__init__(choices=_zone_choices, help_text=help_text, **kwargs)


def _zone_choices() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(campaigns.time_zones())]


class SeatsForm(ActionForm):
    typed = NamesField(label="Names", help_text="One to a line. Nobody needs an email address.")
    as_guests = forms.BooleanField(label="They are guests: a name only, no link", required=False)


class CampaignForm(ActionForm):
    name = NameField(label="Campaign name")
    owner = NameField(label="Your name")
    players = NamesField(
        label="Your players", help_text="One to a line. You can add more later.", required=False
    )
    time_zone = TimeZoneField(initial="UTC")
    systems = forms.TypedMultipleChoiceField(
        choices=[(system.value, system.label) for system in System],
        coerce=System,
        initial=[System.PLAYER_POINTS],
        required=False,
    )
    notches = forms.ChoiceField(
        label="What is a notch worth?",
        help_text="The rules give notches no sign. Boonkeeper reads them as penalties.",
        choices=[("penalty", "−500 EXP, circled −1,000"), ("reward", "+500 EXP, circled +1,000")],
        initial="penalty",
        required=False,
        widget=forms.RadioSelect(CHIPS),
    )
    economies = forms.MultipleChoiceField(
        label="Points from other games",
        help_text="Ready-made, and yours to edit.",
        choices=lambda: [(slug, rule.name) for slug, rule in house_rules.economies().items()],
        required=False,
        widget=forms.CheckboxSelectMultiple(CHIPS),
    )
    own_points = NameField(
        label="Or points of your own",
        help_text="Just their name, such as Luck. Awards and prices come next.",
        required=False,
    )

    def system_choices(self) -> list[tuple[System, bool]]:
        chosen = self["systems"].value() or []
        return [(system, system in chosen) for system in System]

    def clean(self) -> dict[str, Any]:
        if not any(map(self.cleaned_data.get, ("systems", "economies", "own_points"))):
            self.add_error(None, "Choose something to keep track of, or name your own points.")
        return self.cleaned_data

    def plan(self) -> campaigns.Plan:
        typed = {
            name: self.cleaned_data[name] for name in ("name", "owner", "time_zone", "players")
        }
        return campaigns.Plan(rules=self._rules(), **typed)

    def _rules(self) -> house_rules.HouseRules:
        chosen, rules = self.cleaned_data, house_rules.standard()
        if chosen["notches"] == "reward":
            rules = house_rules.with_positive_notches(rules)
        economies = house_rules.economies().values()
        ready_made = (each for each in economies if each.slug in chosen["economies"])
        rules = replace(
            rules, systems=frozenset(chosen["systems"]), currencies=(*rules.currencies, *ready_made)
        )
        own = chosen["own_points"]
        return house_rules.with_own_points(rules, own) if own else rules


class SignInForm(AuthenticationForm):
    username = forms.CharField(max_length=MAX_NAME, widget=forms.TextInput(_USERNAME))
    error_messages = {"invalid_login": "That username and password do not match."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)

    def clean_username(self) -> str:
        if username := accounts.as_username(self.cleaned_data["username"]):
            return username
        raise forms.ValidationError("Type your username.")


class PasswordForm(ActionForm):
    username = NameField(widget=forms.TextInput(_USERNAME))
    password = forms.CharField(
        label="New password",
        help_text="At least 8 characters. Saving signs out your other devices.",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
