import pytest

from campaigns.ledger import audit
from campaigns.ledger.books import Books
from campaigns.models import Account
from tests.table import Table, by


@pytest.fixture
def broken(db):
    """Unlike `table`, it need not add up afterwards."""
    return Table()


@pytest.fixture
def books(broken):
    broken.give(broken.mara, 5)
    broken.campaign.refresh_from_db()
    return Books(by(broken.gm), "tamper", "")


def test_a_balance_that_is_not_the_sum_of_its_entries_is_found(broken):
    broken.give(broken.mara, 5)
    Account.objects.update(balance=6)
    assert audit.mismatches(broken.campaign) == [
        "Mara: Player Points: the balance is 6, but entries sum to 5."
    ]


def test_a_wrong_running_balance_is_found(broken):
    broken.give(broken.mara, 5)
    Account.objects.update(balance=7)
    broken.give(broken.mara, 1)
    assert "entry 2 should leave 6, but says 8" in audit.mismatches(broken.campaign)[0]


def test_a_partial_reversal_is_found(broken, books):
    award = broken.campaign.events.get(action="award")
    books.event("undo", "Half", reverses=award).add(books.purse(broken.mara, broken.currency()), -2)
    books.close()
    assert audit.mismatches(broken.campaign) == ["“An award” was not reversed whole."]


def test_a_spend_that_changes_a_pools_total_is_found(broken, books):
    session = broken.campaign.sessions.create(
        number=1, date=books.today, gm=broken.gm, status="open"
    )
    books.event("pool.spend", "A flip").add(books.account(session, Account.Kind.POOL_FORTUNE), 1)
    books.close()
    assert audit.mismatches(broken.campaign) == ["“A flip” changed the pool's total by +1."]


def test_twice_what_may_happen_once_is_found(broken, books):
    for _ in range(2):
        books.event("roll", "A roll", once="opening")
    books.close()
    assert audit.mismatches(broken.campaign) == ["opening may happen once, but stands 2 times."]
