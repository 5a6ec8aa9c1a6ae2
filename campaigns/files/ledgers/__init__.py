"""A table's old spreadsheet, read into lines for the ledger.

`read_sheet` finds the header and says what each column is. `read_ledger` then reads the rows.
They are two steps so that a page can offer the columns when the rows are refused.

Where a file does not explain itself, both go on with the likeliest reading and note a `Doubt`.
Whatever they do not use is noted too, with the reason.
"""

from campaigns.files.ledgers.choices import (
    Choices,
    KindMeaning,
    OnOverlap,
    Role,
    RowRole,
    Several,
    Trust,
)
from campaigns.files.ledgers.columns import MAX_ROWS, read_sheet
from campaigns.files.ledgers.doubts import Doubt, DoubtAbout, Unsure
from campaigns.files.ledgers.reading import Ledger, draft_ledger, read_ledger
from campaigns.files.ledgers.sheet import Column, Sheet
from campaigns.files.ledgers.tally import Disagreeing, Disagreement

__all__ = [
    "MAX_ROWS",
    "Choices",
    "Column",
    "Disagreeing",
    "Disagreement",
    "Doubt",
    "DoubtAbout",
    "KindMeaning",
    "Ledger",
    "OnOverlap",
    "Role",
    "RowRole",
    "Several",
    "Sheet",
    "Trust",
    "Unsure",
    "draft_ledger",
    "read_ledger",
    "read_sheet",
]
