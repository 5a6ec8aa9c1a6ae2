from datetime import timedelta

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from campaigns.systems.pool.actions import hoarding
from rules.systems import System
from tests.markup import parse
from tests.systems.pool.night import Night
from tests.table import by


def seen_by(table, player, route="table"):
    return table.client(player).get(table.url(route))


def test_between_sessions_a_gm_is_offered_a_start_and_a_player_is_told_to_wait(table):
    assertContains(seen_by(table, table.gm), "Start a session")
    assertContains(seen_by(table, table.mara), "when the GM starts one")


def test_the_table_shows_who_is_still_to_roll_and_home_asks_only_them(table):
    Night(table, 1, None)
    assertContains(seen_by(table, table.mara), "Still to roll: Jun")
    assertContains(seen_by(table, table.gm), "Jun's d4")
    assertContains(seen_by(table, table.jun, "home"), "Roll a d4")
    assertNotContains(seen_by(table, table.mara, "home"), "Roll a d4")


def test_only_the_gm_is_offered_calamity_with_tonights_price(table):
    Night(table, 4, 4, 1)
    assertContains(seen_by(table, table.gm), "Enemy critical · 3")
    assertNotContains(seen_by(table, table.mara), "Enemy critical")


def test_the_feeds_latest_line_stands_apart_with_its_undo(table):
    Night(table, 2, 4).spend(table.mara, "lucky-event")
    page = parse(seen_by(table, table.gm).text)
    latest, feed = ("".join(page.find(f".//*[@id='{id}']").itertext()) for id in ("latest", "feed"))
    undo = "UndoSpent table Fortune: a lucky event"
    assert (undo in latest, undo in feed) == (True, False)


def test_fortune_is_called_the_tables_wherever_stories_have_their_own(table):
    Night(table, 2, 3)
    assertContains(seen_by(table, table.mara), ">2 table Fortune</h2>")
    table.use(System.POOL)
    assertContains(seen_by(table, table.mara), ">2 Fortune</h2>")


def test_the_npc_counter_and_its_combat_show_only_while_prompts_are_on(table):
    Night(table, 2, 3)
    table.use(System.POOL)
    assertNotContains(seen_by(table, table.gm), "NPC roll")
    table.rule(gm_prompts=True)
    assertContains(seen_by(table, table.gm), "NPC roll")
    assertContains(seen_by(table, table.gm), "Start combat")


def test_a_table_without_the_pool_shows_none_of_it(table):
    table.use(System.PLAYER_POINTS)
    table.start()
    for route in ("table", "home"):
        for player in (table.gm, table.mara):
            assertNotContains(seen_by(table, player, route), "a d4")
    assertContains(seen_by(table, table.gm), "Award sheet")


def test_an_overdue_hour_reaches_players_and_gm(table):
    Night(table, 2, 4, began=timedelta(minutes=76))
    assertContains(seen_by(table, table.mara), "next 3 rolls")
    assertContains(seen_by(table, table.mara, "home"), "time for the players to spend")
    assertNotContains(seen_by(table, table.mara), "Spend a Calamity")
    assertContains(seen_by(table, table.gm), "Spend a Calamity on their next test")


def test_npc_rolls_prompt_the_gm_and_stay_out_of_the_feed(table):
    table.rule(gm_prompts=True)
    Night(table, 2, 4)
    taps = [hoarding.count_npc_roll(by(table.gm)).events[0] for _ in range(8)]
    table.undo(taps[-1])
    page = seen_by(table, table.gm)
    assertContains(page, "Spend Calamity on this roll, if it fits")
    assertContains(page, "Rolled 2 for the pool")
    assertNotContains(page, "outside combat")


def test_the_feed_keeps_a_players_awards_from_the_others(table):
    table.start()
    table.give(table.mara, 7)
    assertContains(seen_by(table, table.mara), "An award")
    assertNotContains(seen_by(table, table.jun), "An award")


def test_a_spend_works_without_javascript_and_keeps_its_die_through_the_question(table):
    night = Night(table, 2, 2)
    night.spend(table.jun, "damage", face=1)
    client, url = table.client(table.mara), table.url("pool-spend", "damage")
    asked = client.post(url, {"face": "5", "note": "<b>Axe</b>"})
    assertContains(asked, 'type="hidden" name="face" value="5"', status_code=422)
    assertContains(asked, "&lt;b&gt;Axe", status_code=422)
    assertContains(client.post(url, {"confirm": "same_roll"}), "never stack", status_code=422)
    assert client.post(url, {"face": "5", "confirm": "maybe_same_roll"}).status_code == 302
    assert night.tokens == (2, 2)


@pytest.mark.parametrize("face", ["7", "0", "two", "1.5"])
def test_a_face_that_the_die_lacks_is_explained(table, face):
    night = Night(table, 2, 2)
    response = table.client(table.mara).post(table.url("pool-spend", "damage"), {"face": face})
    assertContains(response, "not one of the available choices", status_code=422)
    assert night.tokens == (4, 0)


def test_an_unknown_spend_is_not_found(table):
    assert table.client(table.gm).get(table.url("pool-spend", "wish")).status_code == 404


@pytest.mark.parametrize(("who", "route"), [("gm", "table"), ("mara", "table"), ("mara", "home")])
def test_a_long_night_costs_no_more_queries(table, count_queries, who, route):
    night, client = Night(table, 2, 4), table.client(getattr(table, who))

    def cost_after(rounds):
        for _ in range(rounds):
            night.spend(table.gm, "unlucky-event")
            night.spend(table.mara, "lucky-event")
            hoarding.count_npc_roll(by(table.gm))
        client.get(table.url(route))
        return count_queries(lambda: client.get(table.url(route)))

    assert cost_after(1) == cost_after(8)
