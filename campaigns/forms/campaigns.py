from dataclasses import replace
from enum import StrEnum
from typing import Any

from django import forms

from campaigns import registry
from campaigns.actions import campaigns
from campaigns.forms.base import ActionForm, NameField
from campaigns.forms.people import NamesField
from campaigns.registry.game_system import SetupQuestion
from rules import house_rules
from rules.currency import HeldBy
from rules.packs import Pack, rules_with
from rules.packs import packs as all_packs
from rules.systems import System

LISTED_FIRST = 7


class TimeZoneField(forms.ChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        help_text = "It decides which day late play falls on."
        super().__init__(choices=_zone_choices, help_text=help_text, **kwargs)


def _zone_choices() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(campaigns.time_zones())]


class StartingFrom(StrEnum):
    """The button that led on from the list of packs."""

    PACKS = "packs"
    OWN = "own"
    SPREADSHEET = "spreadsheet"


class PacksField(forms.MultipleChoiceField):
    def __init__(self) -> None:
        super().__init__(
            choices=lambda: [(slug, each.cover.name) for slug, each in all_packs().items()],
            required=False,
            widget=forms.MultipleHiddenInput,
        )


class WayField(forms.ChoiceField):
    def __init__(self) -> None:
        choices = [(way.value, way.value) for way in StartingFrom]
        super().__init__(choices=choices, required=False, widget=forms.HiddenInput)


class GamesForm(forms.Form):
    """The first step, “What do you play?”. It saves nothing, and is sent in the address."""

    packs = PacksField()
    way = WayField()

    def first_packs(self) -> list[Pack]:
        return list(all_packs().values())[:LISTED_FIRST]

    def other_packs(self) -> list[Pack]:
        return list(all_packs().values())[LISTED_FIRST:]

    def has_another_ticked(self) -> bool:
        return any(each.slug in (self["packs"].value() or []) for each in self.other_packs())

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        if not chosen.get("packs") and chosen.get("way") not in (
            StartingFrom.OWN,
            StartingFrom.SPREADSHEET,
        ):
            self.add_error(None, "Pick a game, or choose “Our own points”.")
        return chosen


class NewCampaignForm(ActionForm):
    """The second step, “Who plays?”."""

    name = NameField(label="Campaign name")
    owner = NameField(label="Your name")
    players = NamesField(
        label="Your players",
        help_text="One to a line. “Ana: Aria” is a player and her character.",
        required=False,
    )
    time_zone = TimeZoneField(initial="UTC")
    own_points = NameField(
        label="What are your points called?", help_text="Such as Luck.", required=False
    )
    packs = PacksField()
    way = WayField()
    # The first release's page sent these two in place of packs.
    systems = forms.TypedMultipleChoiceField(
        choices=lambda: [(system.value, system.label) for system in registry.switches()],
        coerce=System,
        required=False,
        widget=forms.MultipleHiddenInput,
    )
    economies = forms.MultipleChoiceField(
        choices=lambda: [(slug, rule.name) for slug, rule in house_rules.economies().items()],
        required=False,
        widget=forms.MultipleHiddenInput,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update({question.name: question.make_field() for question in _questions()})

    def system_choices(self) -> list[tuple[System, bool]]:
        """For a page that sends `systems`: each one, and whether it is ticked."""
        chosen = self["systems"].value() or []
        return [(system, system in chosen) for system in registry.switches()]

    def chosen_packs(self) -> list[Pack]:
        ticked = self["packs"].value() or []
        return [each for slug, each in all_packs().items() if slug in ticked]

    def asks_for_own_points(self) -> bool:
        way = self["way"].value()
        return (
            way == StartingFrom.OWN or not self.chosen_packs() or bool(self["own_points"].value())
        )

    def questions(self) -> list[forms.BoundField]:
        """Those of the systems that are chosen."""
        on = {system for each in self.chosen_packs() for system in each.systems}
        on.update(self["systems"].value() or [])
        rooms = (room for room in registry.systems() if room.switch in on)
        return [self[each.name] for room in rooms for each in room.setup_questions]

    def clean(self) -> dict[str, Any]:
        if not any(map(self.cleaned_data.get, ("packs", "systems", "economies", "own_points"))):
            self.add_error(None, "Choose something to keep track of, or name your own points.")
        return self.cleaned_data

    def plan(self) -> campaigns.Plan:
        typed = {name: self.cleaned_data[name] for name in ("name", "owner", "time_zone")}
        cast = [_player_and_character(line) for line in self.cleaned_data["players"]]
        if self._characters_hold_points():
            # Until it is renamed, a character that nobody named goes by its player's name.
            cast = [(player, character or player) for player, character in cast]
        return campaigns.Plan(
            rules=self._rules(),
            players=[player for player, _ in cast],
            characters={player: character for player, character in cast if character},
            **typed,
        )

    def _characters_hold_points(self) -> bool:
        rules = rules_with(self.cleaned_data["packs"])
        in_use = (each for each in rules.currencies if each.system in {"", *rules.systems})
        return any(each.held_by == HeldBy.CHARACTER for each in in_use)

    def _rules(self) -> house_rules.HouseRules:
        chosen = self.cleaned_data
        rules = rules_with(chosen["packs"])
        for question in _questions():
            rules = question.apply(rules, chosen[question.name])
        taken = {each.slug for each in rules.currencies}
        wanted = set(chosen["economies"]) - taken
        ready_made = (each for each in house_rules.economies().values() if each.slug in wanted)
        rules = replace(
            rules,
            systems=rules.systems.union(chosen["systems"]),
            currencies=(*rules.currencies, *ready_made),
        )
        own = chosen["own_points"]
        return house_rules.with_own_points(rules, own) if own else rules


def _questions() -> list[SetupQuestion]:
    return [question for room in registry.systems() for question in room.setup_questions]


def _player_and_character(line: str) -> tuple[str, str]:
    player, _, character = line.partition(":")
    return player.strip(), character.strip()
