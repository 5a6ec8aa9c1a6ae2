from uuid import uuid4

from tests.importing import bring_in
from tests.routes.rule import GMS, MEMBERS, Rule

RULES = {
    "import": Rule(GMS),
    "import-preview": Rule(GMS, lambda table: [uuid4()]),
    "undo-import": Rule(GMS, lambda table: [bring_in(table)]),
    "export": Rule(MEMBERS),
    "export-history": Rule(MEMBERS, lambda table: ["csv"]),
    "export-balances": Rule(MEMBERS, lambda table: ["xlsx"]),
    "print": Rule(MEMBERS),
    "print-character": Rule(MEMBERS, lambda table: [table.character(table.mara)]),
}
