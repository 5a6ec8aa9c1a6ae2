"""A pytest plugin: leaves out tests meant for the other database, and in CI fails any skip."""

import os

import pytest


def pytest_collection_modifyitems(config, items):
    from django.db import connection

    def is_for_another_database(item):
        return any(mark.args != (connection.vendor,) for mark in item.iter_markers("only_on"))

    config.hook.pytest_deselected(items=list(filter(is_for_another_database, items)))
    items[:] = [item for item in items if not is_for_another_database(item)]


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
