import re

import pytest

from campaigns.actions import tokens


@pytest.fixture
def make(table):
    client = table.client(table.mara)
    return lambda **more: client.post(table.url("tokens"), {"name": "Bot", **more}).text


def secret_in(page):
    return re.search(r"boon_[\w-]+", page)[0]


def test_a_request_sent_twice_makes_one_token_and_shows_its_secret_both_times(table, make):
    first, again = secret_in(make(key="one")), secret_in(make(key="one"))
    assert first == again
    assert tokens.use(again) == table.mara
    assert table.mara.tokens.count() == 1


@pytest.mark.parametrize("keys", [({"key": "one"}, {"key": "two"}), ({}, {})])
def test_another_request_for_the_same_name_is_refused_and_shows_no_secret(table, make, keys):
    assert "boon_" in make(**keys[0])
    again = make(**keys[1])
    assert "You already have “Bot”" in again
    assert "boon_" not in again
    assert table.mara.tokens.count() == 1


def test_sending_the_request_again_does_not_bring_back_a_revoked_secret(table, make):
    revoked = secret_in(make(key="one"))
    tokens.revoke(table.mara.tokens.get())
    assert secret_in(make(key="one")) != revoked
    assert tokens.use(revoked) is None


def test_revoking_twice_says_that_it_worked_both_times(table, make):
    make()
    url = table.url("revoke-token", table.mara.tokens.get())
    for _ in range(2):
        assert "no longer works" in table.client(table.mara).post(url, follow=True).text
