"""Imports, exports and undoes ledgers of 5,000 and 50,000 rows, and compares the two sizes."""

import io
import tempfile
import time
import tracemalloc
from contextlib import contextmanager
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from django.core.management import call_command

from benchmarks import harness

SMALL, LARGE = 5_000, 50_000
MOST_SECONDS = 2
# Ten times the rows, with room for indexes that deepen.
MOST_GROWTH = 15
HEADER = ("Date", "Player", "Points", "Note")


def rows(count):
    for row in range(count):
        day = date(2015, 1, 1) + timedelta(days=row // 20)
        yield day, f"Player {row % 7}", row % 9 + 1, f"Award number {row}"


@contextmanager
def timed(seconds, what, clock):
    began = clock()
    yield
    seconds[what] = clock() - began


def load(path):
    from tests.table import Table

    table = Table()
    campaign = str(table.campaign.pk)
    return table, partial(call_command, "import_ledger", campaign, str(path), stdout=io.StringIO())


def seconds_for(path, write, count, clock):
    from campaigns.actions.imports import undo_import
    from campaigns.queries import exports, imports
    from tests.table import by

    (table, run), seconds = load(path), {}
    with timed(seconds, "import", clock):
        run()
    (heading,) = imports.past(table.campaign)
    assert heading.dependants.count() == count
    with timed(seconds, "export", clock):
        write(exports.HISTORY, exports.Export(table.gm).history())
    with timed(seconds, "undo", clock):
        undo_import(by(table.gm), heading)
    return seconds


def peak_megabytes(path):
    """In a run of its own, since tracing slows Python severalfold."""
    _, run = load(path)
    tracemalloc.start()
    run()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def measure(report, kind, write, clock):
    seconds, memory = {}, {}
    with tempfile.TemporaryDirectory() as folder:
        for count in (SMALL, LARGE):
            path = Path(folder) / f"{count}.{kind.lower()}"
            path.write_bytes(write(HEADER, rows(count)))
            seconds[count] = seconds_for(path, write, count, clock)
            memory[count] = peak_megabytes(path)
            times = ", ".join(f"{what} {took:.2f} s" for what, took in seconds[count].items())
            print(f"{kind}, {count:,} rows: {times}, peak {memory[count]:.0f} MB", flush=True)
    small, large = seconds[SMALL], seconds[LARGE]
    for what in ("import", "undo"):
        report.at_most(f"{kind}: {what} {SMALL:,} rows", small[what], MOST_SECONDS, "s")
    growth = {f"{what} time": large[what] / small[what] for what in small}
    for what, ratio in (growth | {"import memory": memory[LARGE] / memory[SMALL]}).items():
        report.at_most(f"{kind}: {what}, {LARGE:,} rows to {SMALL:,}", ratio, MOST_GROWTH, "×")


def main():
    parser = harness.options(__doc__)
    parser.add_argument("--cpu", action="store_true", help="time the process, on a busy machine")
    chosen = parser.parse_args()
    clock, report = time.process_time if chosen.cpu else time.perf_counter, harness.Report()
    with harness.scratch_install(chosen):
        from campaigns.files.writing import to_csv, to_xlsx

        measure(report, "CSV", to_csv, clock)
        measure(report, "XLSX", partial(to_xlsx, title="History"), clock)
    report.close()


if __name__ == "__main__":
    main()
