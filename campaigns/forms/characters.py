from typing import Any

from django.forms.boundfield import BoundField
from django.http import QueryDict

from campaigns import registry
from campaigns.actions.characters import USUAL_TRAITS
from campaigns.forms.base import ActionForm, NameForm, NoteField, Pick
from campaigns.forms.traits import ValueField
from campaigns.queries.characters import keeps_sheets
from campaigns.queries.viewer import Viewer
from rules import traits


class NewCharacterForm(NameForm):
    def __init__(self, data: QueryDict | None, viewer: Viewer) -> None:
        super().__init__(data)
        self._asked_by_systems = {
            name: make()
            for system in registry.in_use(viewer.campaign)
            for name, make in system.character_fields.items()
        }
        self.fields.update(self._asked_by_systems)
        for name in USUAL_TRAITS if keeps_sheets(viewer) else ():
            usual = traits.AVERAGE_STAT if name in traits.STATS else 0
            self.fields[_field_name(name)] = ValueField(label=name, blank=usual)

    def system_fields(self) -> list[BoundField]:
        return [self[name] for name in self._asked_by_systems]

    def numbers(self) -> list[BoundField]:
        return [field for field in self if isinstance(field.field, ValueField)]

    def arguments(self) -> dict[str, Any]:
        own = dict(self.cleaned_data)
        starts = {str(field.label): own.pop(field.name) for field in self.numbers()}
        return {**own, "starts": starts}


class HandOverForm(ActionForm):
    to = Pick(label="Who plays them from now on?")


class FateForm(ActionForm):
    note = NoteField(label="What happened? (optional)")


def _field_name(trait: str) -> str:
    return trait.lower().replace(" ", "_")
