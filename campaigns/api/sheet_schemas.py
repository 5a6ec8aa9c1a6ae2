"""What a session's award sheet and a chapter's have in common."""

from ninja import Field, Schema

from campaigns.api.schemas import NO_OTHER_KEYS, Named, Text, Whole, Write
from campaigns.queries.sheets import Row, Sheet


class CellOut(Schema):
    name: str
    holder: Named
    currency: str
    reason: str
    value: int = Field(description="1 for a tick, a ranged award's amount, or a count of marks.")
    votes: int | None = Field(None, description="For an award that the table votes on.")


class SheetOut(Schema):
    version: str
    cells: list[CellOut]


class SheetIn(Write):
    version: Text
    cells: dict[Text, Whole] = Field(
        max_length=10_000,
        json_schema_extra=NO_OTHER_KEYS,
        description="By name. One left out is 0.",
    )


def as_opened(sheet: Sheet) -> dict[str, object]:
    values = sheet.starting_values
    tallies = {tally.reason: tally.counts for tally in sheet.tallies}
    cells = [
        {
            "name": cell.name,
            "holder": cell.holder,
            "currency": cell.reason.currency.slug,
            "reason": cell.reason.slug,
            "value": values[cell.name],
            "votes": tallies[cell.reason].get(cell.row.player, 0)
            if cell.reason in tallies and isinstance(cell.row, Row)
            else None,
        }
        for cell in sheet.cells
    ]
    return {"version": sheet.version, "cells": cells}
