import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from campaigns.actions import display
from campaigns.ledger.errors import AlreadyDone
from tests.pool import Night
from tests.table import by


def share(table):
    display.share_display(by(table.gm))
    table.campaign.refresh_from_db()
    return reverse("display", args=[table.campaign.display_token])


def test_the_display_shows_pool_effects_and_feed_and_nothing_private(table, client):
    url = share(table)
    assertContains(client.get(url), "when the GM starts a session")
    Night(table, 2, 3).spend(table.mara, "lucky-event")
    table.give(table.jun, 15)
    table.spend(table.jun, "night-bonus")
    screen = client.get(url)
    for words in ("1 table Fortune", "In effect tonight", "a lucky event"):
        assertContains(screen, words)
    for words in ("An award", "<form", str(table.campaign.pk)):
        assertNotContains(screen, words)
    assert client.post(url).status_code == 405


def test_a_revoked_link_stays_dead_when_another_is_made(table, client):
    old = share(table)
    with pytest.raises(AlreadyDone):
        share(table)
    display.revoke_display(by(table.gm))
    with pytest.raises(AlreadyDone):
        display.revoke_display(by(table.gm))
    new = share(table)
    assert (client.get(old).status_code, client.get(new).status_code) == (404, 200)


def test_the_token_is_shown_to_gms_and_kept_out_of_history(table):
    share(table)
    token = table.campaign.display_token
    assertContains(table.client(table.gm).get(table.url("display-link")), token)
    display.revoke_display(by(table.gm))
    assert token not in str([*table.campaign.events.values(), *table.campaign.batches.values()])
