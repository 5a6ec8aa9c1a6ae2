from dataclasses import dataclass
from typing import Any

from django import forms
from django.forms.boundfield import BoundField
from django.http import QueryDict
from django.utils.safestring import SafeString

from campaigns.actions.traits import Named
from campaigns.forms import portions, quick_widgets
from campaigns.forms.base import ActionForm, AmountField, Chips, NameField, Pick
from campaigns.forms.traits import StartField, require_score
from campaigns.models import Character, Trait
from campaigns.queries.characters import CharacterSheet, Rating
from campaigns.systems.checks.actions import Tally
from rules import checks, names, traits
from rules.checks import WeaponBonus

NEW_KINDS = [(kind.value, kind.label) for kind in (Trait.Kind.SKILL, Trait.Kind.WEAPON)]


class CountField(AmountField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"min_value": 1, "max_value": checks.MAX_BATCH, **kwargs})


class RolledOnForm(ActionForm):
    """What a natural 20 was rolled on: a trait of the sheet, or one that is named now."""

    trait = Pick(required=False)
    name = NameField(required=False)
    kind = Chips(label="It is a", choices=NEW_KINDS, initial=Trait.Kind.SKILL, required=False)
    start = StartField(label="Its rank or bonus to hit so far")

    def __init__(self, data: QueryDict | None, sheet: CharacterSheet) -> None:
        super().__init__(data)
        self.sheet = sheet
        self.offer("trait", [rating.trait for rating in sheet.checkable])
        if sheet.lacks_stats:
            kinds = [*NEW_KINDS, (Trait.Kind.STAT.value, Trait.Kind.STAT.label)]
            self.fields["kind"] = Chips(
                label="It is a", choices=kinds, initial=Trait.Kind.SKILL, required=False
            )
            self.fields["start"].label = "Its rank, bonus to hit or score so far"

    def clean(self) -> None:
        given = self.cleaned_data
        if self.errors or given["trait"]:
            return
        if not given["name"]:
            self.add_error("name", "Name the skill or weapon.")
        elif _is_a_new_stat(self.sheet, _named(self.sheet, given["kind"], given["name"])):
            require_score(self, given["name"])

    def arguments(self) -> dict[str, Any]:
        given = self.cleaned_data
        start = given["start"] or 0
        return {"on": given["trait"] or _named(self.sheet, given["kind"], given["name"], start)}


class SeveralChecksForm(ActionForm):
    count = CountField(label="How many checks?", help_text="Such as the ticks on a paper sheet.")

    def __init__(self, data: QueryDict | None, trait: Trait) -> None:
        super().__init__(data)
        self.trait = trait

    def arguments(self) -> dict[str, Any]:
        return {"on": self.trait, **self.cleaned_data}


class BonusForm(ActionForm):
    bonus = Chips(coerce=WeaponBonus, choices=[(bonus.value, bonus.label) for bonus in WeaponBonus])


@dataclass(frozen=True)
class BatchSection:
    character: Character
    known: list[tuple[Rating, BoundField]]
    name: BoundField
    kind: BoundField
    count: BoundField

    @property
    def start(self) -> BoundField:
        return self.name.form[f"start-{self.character.pk}"]

    @property
    def fields(self) -> list[BoundField]:
        return [*(field for _, field in self.known), self.name, self.kind, self.start, self.count]

    @property
    def is_touched(self) -> bool:
        return any(field.value() for field in (self.name, *(field for _, field in self.known)))


class BatchForm(ActionForm):
    """For each character, a count beside every trait and one line for something new."""

    def __init__(self, data: QueryDict | None, sheets: list[CharacterSheet]) -> None:
        super().__init__(data)
        self.sheets = sheets
        sizes = {sheet.character: len(sheet.ratings) for sheet in sheets}
        self.portions = portions.Portions(sizes, data or QueryDict())
        self.sections = [self._section(sheet) for sheet in sheets]

    @property
    def drawn_sections(self) -> list[BatchSection]:
        return [each for each in self.sections if each.character in self.portions.current]

    @property
    def carried(self) -> SafeString:
        """What was typed for the characters who are not on this page."""
        return portions.carried(
            (field.name, field.data)
            for section in self.sections
            if section.character not in self.portions.current
            for field in section.fields
            if field.data
        )

    def clean(self) -> None:
        for name in self.data:
            if name.startswith("checks-") and name not in self.fields and self.data[name]:
                raise forms.ValidationError("A sheet has changed. Look it over, and save again.")
        for section in self.sections:
            if self.cleaned_data.get(section.count.name) and not section.name.value():
                self.add_error(section.name.name, "Name the skill or weapon.")
        for sheet, section in zip(self.sheets, self.sections, strict=True):
            new = self.cleaned_data.get(section.name.name)
            if new and _is_a_new_stat(sheet, _named(sheet, "", new)):
                require_score(self, new, section.start.name)

    def arguments(self) -> dict[str, Any]:
        given, tallies = self.cleaned_data, []
        for sheet, section in zip(self.sheets, self.sections, strict=True):
            for rating, field in section.known:
                if count := given[field.name]:
                    tallies.append(Tally(sheet.character, rating.trait, count))
            if name := given[section.name.name]:
                new = _named(sheet, given[section.kind.name], name, given[section.start.name] or 0)
                tallies.append(Tally(sheet.character, new, given[section.count.name] or 1))
        return {"tallies": tallies}

    def _section(self, sheet: CharacterSheet) -> BatchSection:
        who, is_drawn = sheet.character.pk, sheet.character in self.portions.current
        known = [
            (rating, self._add(f"checks-{rating.trait.pk}", _count(rating.trait.name)))
            for rating in sheet.of_kind(*Trait.EARN_CHECKS)
            if is_drawn or self.data.get(f"checks-{rating.trait.pk}")
        ]
        kind = forms.ChoiceField(label="It is a", choices=NEW_KINDS, required=False)
        self.fields[f"start-{who}"] = StartField(label="Rank or score")
        return BatchSection(
            sheet.character,
            known,
            self._add(f"name-{who}", NameField(label="Something new", required=False)),
            self._add(f"kind-{who}", kind),
            self._add(f"count-{who}", _count("Checks")),
        )

    def _add(self, name: str, field: forms.Field) -> BoundField:
        self.fields[name] = field
        return self[name]


def _count(label: str) -> CountField:
    return CountField(label=label, min_value=0, required=False, widget=quick_widgets.NumberInput)


def _named(sheet: CharacterSheet, kind: str, name: str, start: int = 0) -> Named:
    """Someone who types `dex` means the stat, whichever kind the form was left on."""
    alike = [r.trait.kind for r in sheet.checkable if names.key(r.trait.name) == names.key(name)]
    if not alike and (stat := traits.spelled_out(name)) in traits.STATS:
        return Named(Trait.Kind.STAT.value, stat, start)
    kind = kind or Trait.Kind.SKILL.value
    return Named(kind if kind in alike or not alike else alike[0], name, start)


def _is_a_new_stat(sheet: CharacterSheet, named: Named) -> bool:
    stats = [rating.trait for rating in sheet.of_kind(Trait.Kind.STAT)]
    return named.kind == Trait.Kind.STAT and not names.namesake(named.name, stats)
