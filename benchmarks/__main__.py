import argparse
import multiprocessing
import time
from importlib import import_module

from benchmarks import harness

# Each is a module with `measure(report, postgres)`, and runs on the database named here.
BENCHMARKS = {
    "pages": "sqlite",
    "live": "sqlite",
    "crowd": "postgresql",
    "faults": "postgresql",
    "importing": "sqlite",
    "decks": "sqlite",
    "stalls": "sqlite",
}


def run(name, database):
    report, began = harness.Report(), time.monotonic()
    with harness.scratch_install(database) as postgres:
        benchmark = import_module(f"benchmarks.{name}")
        options = {"jobs": chosen.job, "share": chosen.share} if name == "stalls" else {}
        print(benchmark.__doc__, flush=True)
        benchmark.measure(report, postgres, **options)
    print(f"({name} took {time.monotonic() - began:.0f} s)\n")
    raise SystemExit(int(report.has_missed))


def passes(name, database):
    """In a process of its own, since Django settles on its database once."""
    process = multiprocessing.get_context("fork").Process(target=run, args=[name, database])
    process.start()
    process.join()
    return process.exitcode == 0


parser = argparse.ArgumentParser("python -m benchmarks", description="Measures real servers.")
parser.add_argument("names", nargs="*", help=f"any of {', '.join(BENCHMARKS)} (default: all)")
for kind in ("sqlite", "postgresql"):
    parser.add_argument(
        f"--{kind}", dest="databases", action="append_const", const=kind, help="run them on this"
    )
parser.add_argument("--job", action="append", help="for stalls: run only this job")
parser.add_argument("--share", type=float, default=1, help="for stalls: of each limit, as 0.1")
chosen = parser.parse_args()
if unknown := set(chosen.names) - set(BENCHMARKS):
    parser.error(f"there is no benchmark called {unknown.pop()}")

names = chosen.names or BENCHMARKS
passed = [passes(name, kind) for name in names for kind in chosen.databases or [BENCHMARKS[name]]]
raise SystemExit(int(not all(passed)))
