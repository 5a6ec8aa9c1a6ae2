"""A pytest plugin: chooses which tests run and how deeply, and in CI fails any skip."""

import os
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

    def is_left_out(item):
        if any(mark.args != (connection.vendor,) for mark in item.iter_markers("only_on")):
            return True
        return (
            config.option.quick and item.get_closest_marker("exhaustive") and not _is_sample(item)
        )

    config.hook.pytest_deselected(items=list(filter(is_left_out, items)))
    items[:] = [item for item in items if not is_left_out(item)]


def _is_sample(item):
    mark = item.get_closest_marker("sample")
    return mark and (not mark.args or item.callspec.id in mark.args)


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
