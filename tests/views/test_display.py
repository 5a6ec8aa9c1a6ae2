import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from campaigns.actions import display, roles, seats
from campaigns.ledger.errors import AlreadyDone
from campaigns.queries.display import parts, screen
from campaigns.systems.combat.actions.encounters import start_combat
from rules import packs
from rules.errors import BadInput, NotAllowed
from tests.filling import Filling
from tests.systems.pool.night import Night
from tests.table import Table, by, claim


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
    page = client.get(url)
    for words in ("1 table Fortune", "In effect tonight", "a lucky event"):
        assertContains(page, words)
    for words in ("An award", "<form", str(table.campaign.pk)):
        assertNotContains(page, words)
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


@pytest.fixture
def heroes(db):
    """Mara plays Ysolde, with 2 Hope. Jun has no character."""
    table = Table(packs.rules_with(["hope-and-fear", "player-points"]))
    table.ysolde = table.character(table.mara)
    table.give(table.ysolde, 2, "hope")
    return table


def shown(table):
    table.campaign.refresh_from_db()
    return screen(table.campaign)


def rows(table):
    return {
        row.player.name: {cell.currency.name: cell.points for cell in row.cells}
        for row in shown(table).standings.rows
    }


def headlines(table):
    return [f"{line.who} {line.what}" for line in shown(table).headlines]


def test_standings_are_everyones_between_sessions_and_then_of_those_present(heroes):
    mara = {"Hope": 2, "Player Points": 0, "EXP": 0}
    assert rows(heroes) == {"Jun": {"Hope": None, "Player Points": 0, "EXP": None}, "Mara": mara}
    assert headlines(heroes)[0] == "Ysolde gained 2 Hope"
    heroes.start(heroes.mara)
    assert rows(heroes) == {"Mara": mara}


def test_a_private_award_moves_the_total_and_makes_no_headline(heroes):
    heroes.start()
    before = headlines(heroes)
    heroes.give(heroes.jun, 7)
    assert (rows(heroes)["Jun"]["Player Points"], headlines(heroes)) == (7, before)


def test_a_secret_currency_is_neither_shown_nor_offered(heroes, client):
    url = share(heroes)
    heroes.start()
    heroes.give(heroes.campaign.shared_holders.get(kind="gm"), 3, "fear")
    assertContains(client.get(url), "gained 3 Fear")
    heroes.campaign.currencies.filter(slug="fear").update(secret=True)
    assertNotContains(client.get(url), "Fear")
    assert "currency-fear" not in parts(heroes.campaign)
    with pytest.raises(BadInput, match="cannot show currency-fear"):
        display.choose_display(by(heroes.gm), shows={"currency-fear": True})


def test_a_currency_left_off_takes_its_headlines_with_it_until_that_is_undone(heroes):
    Filling(heroes.client(heroes.gm), heroes.url("choose-display")).save(**{"currency-hope": []})
    assert rows(heroes)["Mara"] == {"Player Points": 0, "EXP": 0}
    assert headlines(heroes) == ["The GM · Starting amount"]
    choice = heroes.campaign.events.get(action="display.choose")
    assert choice.summary == "Leaves off “Hope”"
    heroes.undo(choice)
    assert rows(heroes)["Mara"]["Hope"] == 2


def test_only_a_gm_chooses_and_the_same_choice_writes_nothing(table):
    with pytest.raises(NotAllowed):
        display.choose_display(by(table.mara), shows={"events": False})
    assert not display.choose_display(by(table.gm), shows={"events": True}).events


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("system-pool", 'id="pool"'),
        ("system-combat", 'id="combat"'),
        ("effects", "In effect tonight"),
        ("events", 'id="event-'),
    ],
)
def test_each_part_can_be_left_off(table, client, part, words):
    url = share(table)
    Night(table, 2, 3)
    table.give(table.jun, 15)
    table.spend(table.jun, "night-bonus")
    start_combat(by(table.gm))
    assertContains(client.get(url), words)
    display.choose_display(by(table.gm), shows={part: False})
    assertNotContains(client.get(url), words)


def test_a_crowd_is_cut_short_and_says_so(table, client):
    table.seat(*(f"Guest {number}" for number in range(17)))
    assertContains(client.get(share(table)), "3 more not shown")
