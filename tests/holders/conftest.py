import pytest

from campaigns.ledger import audit
from tests.holders.party import Party


@pytest.fixture
def party(request, db):
    """Makes a `Party`, whose books must add up afterwards."""
    if "committed_db" in request.fixturenames:
        request.getfixturevalue("committed_db")
    made = []

    def make(*packs, own=()):
        made.append(Party(packs, own))
        return made[-1]

    yield make
    for table in made:
        assert audit.mismatches(table.campaign) == []
