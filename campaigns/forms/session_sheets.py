"""A session's award sheet, with the columns that its systems add."""

from typing import Any

from django.http import QueryDict

from campaigns import registry
from campaigns.forms.base import AmountField
from campaigns.forms.sheets import SheetForm
from campaigns.queries.sheets import Sheet
from campaigns.queries.snapshots import Snapshot
from campaigns.registry.game_system import SheetColumn


class SessionSheetForm(SheetForm):
    def __init__(self, data: QueryDict | None, sheet: Sheet, now: Snapshot) -> None:
        super().__init__(data, sheet, now)
        for column in self.columns:
            self.fields[column.name] = AmountField(
                label=now.labels[column.name], min_value=0, max_value=column.most, required=False
            )

    @property
    def columns(self) -> list[SheetColumn]:
        return [each for each in registry.sheet_columns() if each.name in self.now.labels]

    def arguments(self) -> dict[str, Any]:
        arguments = super().arguments()
        cells = dict(arguments["cells"])
        columns = {
            each.name: cells.pop(each.name, 0 if each.name in self.fields else None)
            for each in registry.sheet_columns()
        }
        return arguments | columns | {"cells": cells, "warn_of_repeats": True}
