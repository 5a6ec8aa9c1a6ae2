"""Runs each heavy job at its limit beside a table at play, and times how long that table waits."""

import time

from benchmarks import heavy_jobs
from benchmarks.beside import TableAtPlay
from tests.installs import sharing_this_database

MOST_SECONDS_FOR_A_PAGE = 1
MOST_SECONDS_FOR_A_SPEND = 5


def measure(report, postgres, jobs=None, share=1):
    if unknown := set(jobs or ()) - set(heavy_jobs.NAMES):
        raise SystemExit(f"{unknown.pop()} is not one of {', '.join(heavy_jobs.NAMES)}.")
    with sharing_this_database().serving() as server:
        table, heavy = TableAtPlay(server), heavy_jobs.Jobs(server, share)
        for job in jobs or heavy_jobs.NAMES:
            for step in getattr(heavy, job)():
                _run_beside(report, table, *step)


def _run_beside(report, table, name, work, most_seconds=None):
    with table.playing() as seen:
        began = time.perf_counter()
        work()
        seconds = time.perf_counter() - began
    if most_seconds:
        report.at_most(name, seconds, most_seconds, "s")
    else:
        print(f"{name}: {seconds:.1f} s", flush=True)
    report.at_most("  the table's slowest page", max(seen["page"]), MOST_SECONDS_FOR_A_PAGE, "s")
    report.at_most("  its slowest spend", max(seen["spend"]), MOST_SECONDS_FOR_A_SPEND, "s")
    if seen["errors"]:
        report.at_most(f"  its errors, such as {seen['errors'][0]!r}", len(seen["errors"]), 0)
