"""Imports, exports and undoes ledgers of 5,000 and 50,000 rows, and compares the two sizes."""

import io
import statistics
import tempfile
import time
import tracemalloc
from contextlib import contextmanager
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from django.core.management import call_command

from campaigns.actions.imports import undo_import
from campaigns.files.writing import to_csv, to_xlsx
from campaigns.queries import exports, imports
from tests.files import workbooks
from tests.table import Table, by

SMALL, LARGE = 5_000, 50_000
# The sizes take turns, since a shared machine's speed drifts within a minute.
TURNS = (SMALL, SMALL, LARGE, SMALL, SMALL, LARGE, SMALL, SMALL)
MOST_SECONDS = 2
MOST_SECONDS_FOR_A_WORKBOOK = 3
# Ten times the rows, with room for indexes that deepen.
MOST_GROWTH = 15
HEADER = ("Date", "Player", "Points", "Note")


class Took(NamedTuple):
    """Growth is judged by the processor's time, which other work on the machine moves less."""

    wall: float
    cpu: float

    def __str__(self):
        return f"{self.wall:.2f} s ({self.cpu:.2f} s of CPU)"


def rows(count):
    for row in range(count):
        day = date(2015, 1, 1) + timedelta(days=row // 20)
        yield day, f"Player {row % 7}", row % 9 + 1, f"Award number {row}"


@contextmanager
def timed(seconds, what):
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    seconds[what] = Took(time.perf_counter() - wall, time.process_time() - cpu)


def load(path):
    table = Table()
    campaign = str(table.campaign.pk)
    return table, partial(call_command, "import_ledger", campaign, str(path), stdout=io.StringIO())


def seconds_for(path, write, count):
    (table, run), seconds = load(path), {}
    with timed(seconds, "import"):
        run()
    (heading,) = imports.past(table.campaign)
    assert heading.dependants.count() == count
    with timed(seconds, "export"):
        write(exports.HISTORY, exports.Export(table.gm).history())
    with timed(seconds, "undo"):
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


def mean(runs):
    return {
        what: Took(*map(statistics.mean, zip(*(run[what] for run in runs), strict=True)))
        for what in runs[0]
    }


def measure_format(report, kind, write):
    with tempfile.TemporaryDirectory() as folder:
        paths = {count: Path(folder) / f"{count}.{kind.lower()}" for count in (SMALL, LARGE)}
        for count, path in paths.items():
            path.write_bytes(write(HEADER, rows(count)))
        runs = {SMALL: [], LARGE: []}
        for count in TURNS:
            runs[count].append(seconds_for(paths[count], write, count))
        memory = {count: peak_megabytes(path) for count, path in paths.items()}
    small, large = mean(runs[SMALL]), mean(runs[LARGE])
    for count, seconds in {SMALL: small, LARGE: large}.items():
        times = ", ".join(f"{what} {took}" for what, took in seconds.items())
        print(f"{kind}, {count:,} rows: {times}, peak {memory[count]:.0f} MB", flush=True)
    for what in ("import", "undo"):
        most = MOST_SECONDS_FOR_A_WORKBOOK if (kind, what) == ("XLSX", "import") else MOST_SECONDS
        report.at_most(f"{kind}: {what} {SMALL:,} rows", small[what].wall, most, "s")
    growth = {f"{what} time": large[what].cpu / small[what].cpu for what in small}
    for what, ratio in (growth | {"import memory": memory[LARGE] / memory[SMALL]}).items():
        report.at_most(f"{kind}: {what}, {LARGE:,} rows to {SMALL:,}", ratio, MOST_GROWTH, "×")


def measure_reading(report, kind, content, most_seconds):
    """For a format that is read but never written."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / f"{SMALL}.{kind.lower()}").write_bytes(content)
        runs = [seconds_for(path, to_csv, SMALL) for _ in range(3)]
        took, memory = mean(runs)["import"], peak_megabytes(path)
    print(f"{kind}, {SMALL:,} rows: import {took}, peak {memory:.0f} MB", flush=True)
    report.at_most(f"{kind}: import {SMALL:,} rows", took.wall, most_seconds, "s")


def to_markdown(table):
    lines = [f"| {' | '.join(map(str, row))} |" for row in table]
    return "\n".join([lines[0], "|---" * len(HEADER) + "|", *lines[1:]]).encode()


def measure(report, postgres):
    measure_format(report, "CSV", to_csv)
    measure_format(report, "XLSX", partial(to_xlsx, title="History"))
    table = [HEADER, *rows(SMALL)]
    measure_reading(report, "ODS", workbooks.ods(History=table), MOST_SECONDS_FOR_A_WORKBOOK)
    measure_reading(report, "XLS", workbooks.xls(History=table), MOST_SECONDS_FOR_A_WORKBOOK)
    measure_reading(report, "Markdown", to_markdown(table), MOST_SECONDS)
