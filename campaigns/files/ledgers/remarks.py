"""Says what of a file does not arrive as it was written, and why."""

from collections import defaultdict
from collections.abc import Iterator

from campaigns.files.errors import quoted
from campaigns.files.ledgers.choices import Role
from campaigns.files.ledgers.reading import Ledger
from campaigns.files.ledgers.sheet import Sheet
from rules.names import MAX_NOTE
from rules.words import counted, listed

MOST_LISTED = 30


def remarks(sheet: Sheet, ledger: Ledger) -> list[str]:
    found = [*_columns(sheet), *_rows(ledger)]
    if sheet.having(Role.HOLDER) and not ledger.played:
        for column in sheet.having(Role.CHARACTER):
            name = quoted(column.name)
            found.append(f"The column {name} is left out, as these points go to players.")
    if ledger.notes_cut:
        found.append(f"{counted(ledger.notes_cut, 'note')} will be cut to {MAX_NOTE} characters.")
    return found


def _columns(sheet: Sheet) -> Iterator[str]:
    if unread := [quoted(column.name) for column in sheet.unread]:
        names = listed(unread, MOST_LISTED)
        yield f"Numbers under {names} are left out, as nothing explains them."
    by_reason = defaultdict(list)
    for column in sheet.columns:
        if column.why and column not in sheet.unread:
            by_reason[column.why].append(quoted(column.name))
    for why, columns in by_reason.items():
        names = listed(columns, MOST_LISTED)
        which = f"column {names} is" if len(columns) == 1 else f"columns {names} are"
        yield f"The {which} left out, as {why}."


def _rows(ledger: Ledger) -> Iterator[str]:
    by_reason = defaultdict(list)
    for row, why in sorted(ledger.unused.items()):
        by_reason[why].append(row)
    for why, rows in by_reason.items():
        one, several = why.value
        if len(rows) == 1:
            yield f"Row {rows[0]} {one}, so it is left out."
        else:
            yield f"Rows {listed(rows, MOST_LISTED)} {several}, so they are left out."
