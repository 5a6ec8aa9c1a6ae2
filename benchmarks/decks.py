"""Imports a 4,000-row inventory of 10,000 cards as the Fate deck, and draws from it."""

import tempfile
import time
from pathlib import Path

from campaigns.files.writing import to_csv
from tests import installs
from tests.systems.fate_deck import cards
from tests.table import Table

ROWS = 4_000
MOST_SECONDS = 5
MOST_DRAW_MILLISECONDS = 200


def inventory():
    for row in range(ROWS):
        yield 2 + row % 2, f"Card number {row}", "Creature", f"{{1}}{{{'WUBRG'[row % 5]}}}"


def measure(report, postgres):
    table, install = Table(), installs.sharing_this_database()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "inventory.csv")
        path.write_bytes(to_csv(("Count", "Name", "Type", "Cost"), inventory()))
        began = time.perf_counter()
        printed = install.output_of("import_deck", table.campaign.pk, path)
        report.at_most("import_deck, start-up too", time.perf_counter() - began, MOST_SECONDS, "s")
    assert printed.endswith("players 4000, GM 6000, neutral 0\n")
    table.start()
    began = time.perf_counter()
    cards.draw(table)
    report.at_most("one draw", 1000 * (time.perf_counter() - began), MOST_DRAW_MILLISECONDS, "ms")
