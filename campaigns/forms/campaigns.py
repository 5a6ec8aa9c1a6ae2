from dataclasses import replace
from typing import Any

from django import forms

from campaigns import registry
from campaigns.actions import campaigns
from campaigns.forms.base import CHIPS, ActionForm, NameField
from campaigns.forms.people import NamesField
from campaigns.registry.game_system import SetupQuestion
from rules import house_rules
from rules.systems import System


class TimeZoneField(forms.ChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        help_text = "It decides which day late play falls on."
        super().__init__(choices=_zone_choices, help_text=help_text, **kwargs)


def _zone_choices() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(campaigns.time_zones())]


def _questions() -> list[SetupQuestion]:
    return [question for room in registry.systems() for question in room.setup_questions]


class NewCampaignForm(ActionForm):
    name = NameField(label="Campaign name")
    owner = NameField(label="Your name")
    players = NamesField(
        label="Your players", help_text="One to a line. You can add more later.", required=False
    )
    time_zone = TimeZoneField(initial="UTC")
    systems = forms.TypedMultipleChoiceField(
        choices=lambda: [(system.value, system.label) for system in registry.switches()],
        coerce=System,
        initial=[System.PLAYER_POINTS],
        required=False,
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

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update({question.name: question.make_field() for question in _questions()})

    def system_choices(self) -> list[tuple[System, bool, list[forms.BoundField]]]:
        """Each with whether it is ticked, and its own questions."""
        chosen = self["systems"].value() or []
        return [
            (room.switch, room.switch in chosen, [self[each.name] for each in room.setup_questions])
            for room in registry.systems()
            if room.switch
        ]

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
        for question in _questions():
            rules = question.apply(rules, chosen[question.name])
        economies = house_rules.economies().values()
        ready_made = (each for each in economies if each.slug in chosen["economies"])
        rules = replace(
            rules, systems=frozenset(chosen["systems"]), currencies=(*rules.currencies, *ready_made)
        )
        own = chosen["own_points"]
        return house_rules.with_own_points(rules, own) if own else rules
