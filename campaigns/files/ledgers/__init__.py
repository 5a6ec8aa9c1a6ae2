"""A table's old spreadsheet, read into lines for the ledger.

`read_sheet` finds the header and says what each column is. `read_ledger` then reads the rows.
They are two steps so that a page can offer the columns when the rows are refused.
"""

from campaigns.files.ledgers.choices import Choices, Role, Trust
from campaigns.files.ledgers.columns import MAX_ROWS, Column, Sheet, read_sheet
from campaigns.files.ledgers.reading import Ledger, read_ledger
from campaigns.files.ledgers.tally import Disagreeing, Disagreement

__all__ = [
    "MAX_ROWS",
    "Choices",
    "Column",
    "Disagreeing",
    "Disagreement",
    "Ledger",
    "Role",
    "Sheet",
    "Trust",
    "read_ledger",
    "read_sheet",
]
