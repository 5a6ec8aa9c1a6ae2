import argparse
from importlib import import_module

from benchmarks import harness

# Each is a module with `measure(report, postgres)`, imported once Django is set up.
BENCHMARKS = ("live", "crowd", "faults", "importing")

parser = argparse.ArgumentParser("python -m benchmarks", description="Measures real servers.")
parser.add_argument("names", nargs="*", help=f"any of {', '.join(BENCHMARKS)} (default: all)")
parser.add_argument("--postgresql", action="store_true", help="a throwaway one, in place of SQLite")
chosen = parser.parse_args()
if unknown := set(chosen.names) - set(BENCHMARKS):
    parser.error(f"there is no benchmark called {unknown.pop()}")

report = harness.Report()
with harness.scratch_install(chosen) as postgres:
    for name in chosen.names or BENCHMARKS:
        benchmark = import_module(f"benchmarks.{name}")
        print(f"\n{benchmark.__doc__}")
        benchmark.measure(report, postgres)
raise SystemExit(int(report.has_missed))
