import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from campaigns.actions import display, roles, seats
from campaigns.ledger.errors import AlreadyDone
from tests.systems.pool.night import Night
from tests.table import by, claim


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


DEPARTURES = {
    "steps down": lambda table: roles.step_down(by(table.mara), table.mara),
    "leaves": lambda table: roles.leave(by(table.mara)),
    "is retired": lambda table: roles.retire(by(table.gm), table.mara),
    "is reissued": lambda table: seats.reissue(by(table.gm).confirming("ends_access"), table.mara),
}


@pytest.mark.parametrize("how", DEPARTURES)
def test_the_link_ends_with_a_gm_who_could_see_it(table, client, how):
    claim(table.mara)
    roles.appoint_gm(by(table.gm), table.mara)
    url = share(table)
    DEPARTURES[how](table)
    assert client.get(url).status_code == 404
    history = table.client(table.gm).get(table.url("history"))
    assertContains(history, "The link to the display ended")


@pytest.mark.parametrize("how", ["leaves", "is retired", "is reissued"])
def test_the_link_outlasts_a_player(table, client, how):
    claim(table.mara)
    url = share(table)
    DEPARTURES[how](table)
    assert client.get(url).status_code == 200
