"""A pytest plugin: chooses which tests run and how deeply, and in CI fails any skip."""

import os
from collections import Counter
from types import SimpleNamespace

import pytest

PLAY_SEED = int(os.environ.get("PLAY_SEED", "0"))
# For code that has no fixture to ask.
run = SimpleNamespace(is_quick=False)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Only a sample of the exhaustive tests.")
    parser.addoption("--all", dest="quick", action="store_false", help="Overrides --quick.")


def pytest_configure(config):
    run.is_quick = config.option.quick


def pytest_report_header():
    return f"random play: PLAY_SEED={PLAY_SEED}"


def pytest_collection_modifyitems(config, items):
    from django.db import connection

    cases_seen = Counter()

    def is_wanted(item):
        if any(mark.args != (connection.vendor,) for mark in item.iter_markers("only_on")):
            return False
        if not (config.option.quick and item.get_closest_marker("exhaustive")):
            return True
        cases_seen[item.function] += 1
        return _is_sample(item, cases_seen[item.function])

    wanted = set(filter(is_wanted, items))
    config.hook.pytest_deselected(items=[item for item in items if item not in wanted])
    items[:] = [item for item in items if item in wanted]


def _is_sample(item, case_number):
    if (mark := item.get_closest_marker("sample")) is None:
        return False
    if mark.args:
        return item.callspec.id in mark.args
    return case_number <= mark.kwargs.get("first", case_number)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _strictly((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _strictly((yield))


def _strictly(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"CI allows no skip. {report.longrepr[-1]}"
    return report
