"""“The campaign so far”, as a player, a GM and an outsider read it."""

from datetime import date

import pytest

from campaigns.actions import campaigns, corrections, house_rules, sessions
from campaigns.actions.awards import give_award
from campaigns.actions.spending import spend_plainly
from campaigns.queries import blocks
from campaigns.systems.checks.actions import record_checks
from rules.currency import CurrencyRule, HeldBy
from tests.table import Table, by


def opened(table, player):
    return table.client(player).get(table.url("chronicle"))


def play(table, *present, during=lambda: None):
    session = table.start(*present)
    during()
    sessions.close_session(by(table.gm), session)
    return session


def records(page):
    return {best.feat.title: (best.names, best.score) for best in page.context["bests"]}


def points_report(table):
    return opened(table, table.gm).context["reports"][0]


def lulls(found):
    return [(lull.holder.name, lull.nights) for lull in found]


def test_sessions_are_told_in_order_with_their_notes_and_who_came(table):
    for day, present, notes in [
        (8, [table.mara], "The <ford>"),
        (1, [table.mara, table.jun], "Salt"),
    ]:
        held = date(2020, 5, day)
        made = sessions.record_session(by(table.gm), day=held, gm=table.gm, present=present).made
        night = table.campaign.sessions.get(pk=made)
        sessions.edit_session(
            by(table.gm), night, day=held, number=night.number, gm=table.gm, notes=notes
        )
    sessions.cancel_session(by(table.gm), table.start())
    page = opened(table, table.jun)
    assert page.text.index("<p>Salt") < page.text.index("The &lt;ford&gt;")
    assert [night.players for night in page.context["nights"]] == [["Jun", "Mara"], ["Mara"]]
    assert page.context["attendance"] == [(table.mara, 2), (table.jun, 1)]


@pytest.mark.parametrize("block", [3, blocks.SIZE])
def test_what_was_undone_counts_nowhere_however_history_is_divided(table, monkeypatch, block):
    monkeypatch.setattr(blocks, "SIZE", block)
    table.give(table.mara, 20)
    mistakes = [table.give(table.jun, 500), table.spend(table.mara, "reroll")]
    table.spend(table.mara, "reroll")
    assert (points_report(table).earned, points_report(table).spent) == (520, 10)
    for mistake in mistakes:
        table.undo(mistake)
    assert (points_report(table).earned, points_report(table).spent) == (20, 5)
    page = opened(table, table.mara)
    ((trend, _),) = page.context["trends"]
    assert [held for _, held in trend.held] == [15]
    assert '<td class="amount">15</td>' in page.text
    assert records(page) == {"Most spends": (["Mara"], 1)}


def test_a_correction_is_neither_earned_nor_spent(table):
    table.give(table.mara, 20)
    for amount in (7, -3):
        ask = by(table.gm).confirming("result")
        corrections.adjust(ask, table.mara, table.currency(), amount, "Miscounted")
    assert (points_report(table).earned, points_report(table).spent) == (20, 0)


def test_a_system_adds_its_record_while_it_is_on_and_a_tie_is_shared(table):
    heroes = [table.character(table.mara), table.character(table.jun, "Ash")]
    for hero, counts in zip(heroes, ([1, 2], [3]), strict=True):
        climb = hero.traits.create(campaign=table.campaign, kind="skill", name="Climb")
        for count in counts:
            record_checks(by(table.gm), hero, on=climb, count=count)
    assert records(opened(table, table.mara)) == {"Most natural 20s": (["Ash", "Ysolde"], 3)}
    table.use()
    assert records(opened(table, table.mara)) == {}


def test_a_level_is_told_on_the_night_that_it_was_reached(table):
    house_rules.add_currency(by(table.gm), CurrencyRule(slug="fame", name="Fame", level_step=10))
    for points in (9, 12, 1):
        play(table, during=lambda points=points: table.give(table.mara, points, "fame"))
    page = opened(table, table.jun)
    levels = [[rise.level for rise in night.rises] for night in page.context["nights"]]
    assert levels == [[], [3], []]
    assert "Mara reached level 3" in page.text


def test_a_gm_learns_who_hoards_who_goes_without_and_what_never_sells(table):
    table.give(table.jun, 30)
    for night in range(3):
        assert points_report(table).overlooked == points_report(table).hoarding == []
        play(table, during=lambda: (table.give(table.mara, 6), table.spend(table.mara, "reroll")))
        if night == 0:
            play(table, table.mara)
    table.start()
    report = points_report(table)
    assert lulls(report.hoarding) == lulls(report.overlooked) == [("Jun", 3)]
    assert table.option("wish") in report.unsold
    assert table.option("reroll") not in report.unsold
    assert "Jun holds 30" in opened(table, table.gm).text
    assert "economy" not in opened(table, table.mara).text


def test_nights_before_the_first_award_count_against_nobody(table):
    for _ in range(3):
        play(table)
    play(table, during=lambda: table.give(table.mara, 30))
    assert points_report(table).hoarding == points_report(table).overlooked == []


def test_stories_are_told_too(table, tale):
    assert table.url("story", tale.story) in opened(table, table.jun).text


def test_a_player_sees_no_secret_currency_and_no_reason_for_an_award(table):
    rule = CurrencyRule(slug="doom", name="Doom", held_by=HeldBy.GM, secret=True)
    house_rules.add_currency(by(table.gm), rule)
    table.give(table.campaign.shared_holders.get(kind="gm"), 13, "doom")
    give_award(by(table.gm), [table.mara], table.currency(), amount=2, note="For the lift home")
    assert "Doom" in opened(table, table.gm).text
    seen = opened(table, table.jun).text
    assert "2 earned in all" in seen
    assert "Doom" not in seen
    assert "lift home" not in seen


def test_an_outsider_finds_nothing(table):
    outsider = Table(name="Elsewhere")
    assert outsider.client(outsider.gm).get(table.url("chronicle")).status_code == 404


def test_an_archived_campaign_has_an_ending(table):
    assert "The first page is still blank" in opened(table, table.mara).text
    play(table)
    assert "The end" not in opened(table, table.mara).text
    campaigns.archive(by(table.gm))
    assert "The end" in opened(table, table.mara).text


def test_a_longer_campaign_takes_no_more_queries(table, count_queries):
    client, counts = table.client(table.gm), []
    for _ in range(3):
        play(table, during=lambda: table.give(table.mara, 6))
        counts.append(count_queries(lambda: client.get(table.url("chronicle"))))
    assert counts[1] == counts[2]


def test_points_spent_on_nothing_listed_count_as_spent(table):
    table.give(table.mara, 20)
    spend_plainly(by(table.mara), table.mara, table.currency(), amount=3)
    assert (points_report(table).earned, points_report(table).spent) == (20, 3)
    assert records(opened(table, table.mara)) == {"Most spends": (["Mara"], 1)}


def test_a_session_0_is_told_apart_from_the_time_between_sessions(table):
    table.use()
    house_rules.add_currency(by(table.gm), CurrencyRule(slug="fame", name="Fame", level_step=10))
    sessions.start_session(by(table.gm), gm=table.gm, present=[table.mara], number=0)
    table.give(table.mara, 12, "fame")
    sessions.close_session(by(table.gm), table.campaign.sessions.get())
    table.give(table.jun, 30, "fame")
    page = opened(table, table.jun)
    assert [rise.holder for rise in page.context["nights"][0].rises] == [table.mara]
    assert records(page)["Most Fame in one night"] == (["Mara"], 12)
