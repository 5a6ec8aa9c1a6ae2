import gc

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.crypto import get_random_string

from campaigns.ledger import audit, triggers
from tests import stored_words
from tests.systems.stories.tale import Tale
from tests.table import Table

pytest_plugins = ["tests.browser.fixtures", "tests.migrated"]


def pytest_collection_finish():
    """The collector would spend a tenth of the run rescanning what has been imported by now."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def tokens_spell_nothing(monkeypatch):
    """Tests search whole pages for words, and one form's token in 15,000 would contain "doom"."""
    monkeypatch.setattr(
        "django.middleware.csrf.get_random_string",
        lambda length, allowed_chars: get_random_string(length, "ab"),
    )


@pytest.fixture
def committed_db(transactional_db):
    """For threads and real servers. The flush that follows has to get past the triggers."""
    triggers.install()
    yield
    triggers.remove()


@pytest.fixture
def table(request, db):
    """Whatever a test plays here, the books must add up afterwards, in declared words."""
    if "committed_db" in request.fixturenames:
        request.getfixturevalue("committed_db")
    table = Table()
    yield table
    assert audit.mismatches(table.campaign) == []
    assert stored_words.undeclared(table.campaign) == set(), "Declare them: tests/stored_words.py"


@pytest.fixture
def count_queries():
    def count(work):
        with CaptureQueriesContext(connection) as queries:
            work()
        return len(queries)

    return count


@pytest.fixture
def tale(table):
    return Tale(table)
