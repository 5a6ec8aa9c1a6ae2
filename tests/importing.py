"""Imports text as the command does, for tests of what follows from it."""

from dataclasses import replace

from campaigns.actions.imports import import_ledger
from campaigns.files.imports import Preview, default_choices
from campaigns.files.ledgers import MAX_ROWS, read_ledger, read_sheet
from campaigns.files.tables import read_rows
from campaigns.queries.balances import everyone
from tests.table import by

HISTORY = """Date,Player,Points,Note
2025-03-01,Mara,7,Opening night
2025-03-01,Inès,4,Opening night
2025-03-08,Mara,-5,Reroll
"""


def preview(table, source, **answers):
    choices = replace(default_choices(table.campaign), **answers)
    sheet = read_sheet(read_rows(source, max_rows=MAX_ROWS), choices)
    found = Preview(table.gm, sheet, read_ledger(sheet, choices))
    found.match({})
    return found


def bring_in(table, source=HISTORY, *confirmed, **answers):
    """Returns the import's heading."""
    arguments = preview(table, source, **answers).arguments("old.csv")
    return import_ledger(by(table.gm).confirming(*confirmed), **arguments).events[0]


def held(campaign):
    return {(b.holder.name, b.currency.slug): b.points for b in everyone(campaign) if b.points}
