import json
import logging
import re
from html import unescape

import pytest
from django.db import connection
from django.test import Client

from campaigns.actions import characters, goals, roles, sessions
from campaigns.actions.merges import merge_seats
from campaigns.models import Trait
from campaigns.queries import nights
from campaigns.queries.between_games import BetweenGames
from campaigns.queries.chat_recap import defused, for_chat
from campaigns.queries.viewer import Viewer
from campaigns.systems.checks.actions import record_checks
from rules import packs
from rules.currency import CurrencyRule, OptionRule
from rules.errors import BadInput
from tests.economies.tables import luck, playing
from tests.plans import in_days, plan, upcoming
from tests.table import Table, by


def words_on(table, player, card):
    page = table.client(player).get(table.url("home")).text
    found = re.search(rf'id="{card}".*?>(.*?)</section>', page, re.DOTALL)
    return found and " ".join(unescape(re.sub(r"<[^>]+>", " ", found[1])).split())


def end(table, session):
    sessions.close_session(by(table.gm), session)


def play_a_night(table, earning):
    session = table.start()
    table.give(table.mara, earning)
    end(table, session)


def save_for(table, slug):
    return goals.save_for(by(table.mara), table.mara, option=table.option(slug))


def saving(table):
    return [(g.short_by, g.wait) for g in BetweenGames.of(Viewer(table.mara), table.mara).goals]


@pytest.fixture
def night(table):
    """Mara earns 12 in play and 15 on the sheet, rerolls twice, and Ysolde gains a rank."""
    ysolde = table.character(table.mara)
    climb = ysolde.traits.create(campaign=table.campaign, kind=Trait.Kind.SKILL, name="Climb")
    table.give(table.mara, 1)
    record_checks(by(table.mara), ysolde, on=climb, count=8)
    session = table.start()
    table.give(table.mara, 12)
    table.undo(table.give(table.mara, 40))
    for _ in range(2):
        table.spend(table.mara, "reroll")
    record_checks(by(table.mara), ysolde, on=climb, count=3)
    table.post(session, {(table.mara, "birthday"): 1})
    details = {
        "day": session.date,
        "number": 1,
        "gm": table.gm,
        "notes": "The <b>wagon</b> burned.",
    }
    sessions.edit_session(by(table.gm), session, **details)
    table.give(table.mara, 100)
    return table.campaign.sessions.get()


def test_last_time_covers_a_players_whole_night_and_nobody_elses(table, night):
    card = words_on(table, table.mara, "last-time")
    assert "The <b>wagon</b> burned." in card
    assert "+27 Player Points earned −10 spent 3 natural 20s +1 Climb Spent on “Reroll" in card
    juns = words_on(table, table.jun, "last-time")
    assert "burned. +5 Player Points earned The whole night" in juns


def test_the_copy_for_chat_has_totals_and_no_reasons(table, night):
    assert for_chat(nights.recap(night)).split("\n\n")[1:] == [
        "The <b>wagon</b> burned.",
        "Player Points\nJun +5, now 5\nMara +27, −10, now 18",
        "Ysolde: Climb +1\nYsolde rolled 3 natural 20s",
        f"Mara spent on “{table.option('reroll')}” ×2",
    ]


@pytest.mark.parametrize("name", ["@everyone", "@here", "<@&1234>", "<!channel>"])
def test_the_copy_for_chat_can_ping_nobody(table, name):
    (loud,) = table.seat(name)
    session = table.start(loud)
    table.give(loud, 3)
    page = table.client(table.jun).get(table.url("session", session)).text
    copy = unescape(re.search(r"<pre>(.*)</pre>", page, re.DOTALL)[1])
    assert name not in copy
    assert f"{name} +3" in copy.replace("\N{ZERO WIDTH SPACE}", "")
    assert defused("Run! Now") == "Run! Now"


def test_a_recap_has_levels_and_no_refills_or_secrets(db):
    table = Table(packs.rules_with(["fifth-edition", "bennies", "hope-and-fear"]))
    ysolde = table.character(table.mara)
    table.campaign.currencies.filter(slug="fear").update(secret=True)
    session = table.start()
    table.give(ysolde, 950, "xp")
    table.give(table.campaign.shared_holders.get(kind="gm"), 2, "fear")
    end(table, session)
    assert for_chat(nights.recap(session)).split("\n\n")[1:] == [
        "XP\nYsolde +950, now 950",
        "Ysolde reached level 3",
    ]
    assert "Level 3 Ysolde" in words_on(table, table.mara, "last-time")


def test_a_recaps_figures_add_up_where_the_rules_also_moved_a_purse(db):
    table = Table(packs.rules_with(["fate-points"]))
    ysolde = table.character(table.mara)
    session = table.start()
    table.give(ysolde, 1, "fate-points")
    assert "Ysolde +1, +3 by the rules, now 4" in for_chat(nights.recap(session))


def test_an_old_recap_keeps_that_nights_balances_and_follows_its_corrections(table):
    slip = table.give(table.mara, 50)
    first = table.start()
    table.give(table.mara, 7)
    second_slip = table.give(table.mara, 2)
    table.undo(slip)
    end(table, first)
    play_a_night(table, 30)
    assert "Mara +9, now 9" in for_chat(nights.recap(first))
    table.undo(second_slip)
    table.post(first, {(table.mara, "birthday"): 1})
    assert "Mara +22, now 22" in for_chat(nights.recap(first))


def test_a_recap_lists_a_refill_beside_others_earnings_and_tells_of_a_death(db):
    table = Table(packs.rules_with(["fate-points"]))
    ysolde, ash = table.character(table.mara), table.character(table.jun, "Ash")
    session = table.start()
    table.give(ysolde, 1, "fate-points")
    characters.mark_dead(by(table.gm), ash)
    end(table, session)
    told = for_chat(nights.recap(session))
    assert "Ash +3 by the rules, now 3" in told
    assert told.endswith("Ash died")
    assert "Ash died." in words_on(table, table.jun, "last-time")


def test_paying_in_to_the_party_is_no_purchase(db):
    table = Table(packs.rules_with(["treasury"]))
    ysolde = table.character(table.mara)
    session = table.start()
    table.give(ysolde, 20, "gold")
    table.spend(ysolde, "pay-in", points=5)
    assert for_chat(nights.recap(session)).endswith("Ysolde +20, −5, now 15")


def test_a_player_answers_in_one_tap_and_everyone_sees_the_count(table):
    plan(table)
    assert "Can’t Rowan's kitchen · 0 of 2 coming" in words_on(table, table.mara, "next-game")
    answer = {"day": in_days(3), "is_coming": "yes"}
    table.client(table.mara).post(table.url("reply", table.mara), answer)
    assert upcoming(table).coming == [table.mara]
    assert "1 of 2 coming" in words_on(table, table.gm, "next-game")


def test_a_goal_says_how_far_off_it_is_at_the_rate_of_the_latest_nights(table):
    price = table.option("banked-20").price
    save_for(table, "banked-20")
    assert saving(table) == [(price, None)]
    for earning in (3, 1, 1, 1, 1, 1):
        play_a_night(table, earning)
    left = price - 8
    expected = f"{left} Player Points to go, about {left} nights"
    assert expected in words_on(table, table.mara, "saving-player-points")
    assert "Saving for" not in table.client(table.jun).get(table.url("history")).text


def test_a_goal_ends_once_bought_and_comes_back_with_an_undo(table):
    table.give(table.mara, 5)
    table.spend(table.mara, "reroll")
    save_for(table, "reroll")
    table.give(table.mara, 5)
    assert "You have enough" in words_on(table, table.mara, "saving-player-points")
    bought = table.spend(table.mara, "reroll")
    assert saving(table) == []
    table.undo(bought)
    stopped = goals.stop_saving(by(table.mara), table.mara, table.currency()).events[0]
    assert saving(table) == []
    table.undo(stopped)
    assert saving(table) == [(0, None)]


def test_the_list_of_things_to_save_for_names_currencies_where_there_are_several(db):
    table = playing(
        luck(options=(OptionRule(slug="wish", name="A wish", price=1200),)),
        CurrencyRule(
            slug="b", name="Bennies", options=(OptionRule(slug="s", name="Soak", price=2),)
        ),
    )
    table.give(table.mara, 1, "b")
    page = table.client(table.mara).get(table.url("save-for", table.mara)).text
    assert "A wish · 1,200 Luck to go" in page
    assert "Soak · 1 Benny to go" in page


def test_nobody_saves_for_what_is_not_on_sale(table):
    table.campaign.options.filter(slug="reroll").update(retired=True)
    with pytest.raises(BadInput, match="not something that Mara can save for"):
        save_for(table, "reroll")


def test_home_reads_plans_only_between_games(table):
    def tables_read():
        asked = []

        def note(execute, sql, *rest):
            asked.append(sql)
            return execute(sql, *rest)

        with connection.execute_wrapper(note):
            client.get(table.url("home"))
        return set(re.findall("campaigns_(schedule|reply|goal)", " ".join(asked)))

    plan(table)
    save_for(table, "banked-20")
    client = table.client(table.mara)
    assert tables_read() == {"schedule", "reply", "goal"}
    table.start()
    assert tables_read() == set()


def test_more_nights_cost_home_no_more_queries_and_all_are_prepared(table, count_queries, caplog):
    caplog.set_level(logging.INFO)
    plan(table)
    save_for(table, "banked-20")
    client, counts = table.client(table.mara), []
    for _ in range(3):
        play_a_night(table, 1)
        client.get(table.url("home"))
        counts.append(count_queries(lambda: client.get(table.url("home"))))
    assert len(set(counts)) == 1
    assert "plain query" not in caplog.text


def test_a_browser_is_given_only_its_own_seats_summary_to_keep(table):
    table.give(table.mara, 7)
    page = table.client(table.mara).get(table.url("home")).text
    summary = json.loads(unescape(re.search(r'data-summary="(.*?)"', page)[1]))
    assert summary["balances"][0] == {"what": "Player Points", "whose": "", "points": "7"}
    assert "data-summary" not in table.client(table.gm).get(table.url("player", table.mara)).text


def test_a_browser_is_told_which_seats_it_still_has(table):
    client = table.client(table.mara)
    assert client.get("/seats").json() == {"seats": [str(table.mara.pk)]}
    roles.retire(by(table.gm), table.mara)
    assert client.get("/seats").json() == Client().get("/seats").json() == {"seats": []}


def test_seats_merged_during_a_night_earn_and_spend_nothing_by_it(table):
    (spare,) = table.seat("Mraa")
    table.give(spare, 40)
    session = table.start()
    table.give(table.mara, 2)
    merge_seats(by(table.gm).confirming("merge_result"), spare, into=table.mara)
    takings = [(each.holder, each.earned, each.spent) for each in nights.recap(session).purses]
    assert takings == [(table.mara, 2, 0)]
