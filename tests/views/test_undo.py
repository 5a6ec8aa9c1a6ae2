"""What pages show of an undo before it is made, and of a request after it is answered."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.actions import characters, corrections, proposals, seats, spending
from campaigns.models import Proposal
from campaigns.systems.checks import actions as checks
from campaigns.systems.fortune.actions import pledges
from campaigns.systems.pool.actions import tokens
from tests.heroes import ysolde
from tests.sheets import OpenSheet
from tests.table import by


def dialog(table, event):
    return table.client(table.gm).get(table.url("undo", event)).text


def figures(table, event):
    preview = corrections.preview(by(table.gm), [event])
    return [str(each) for each in (preview.refusal or preview).figures]


def history(table, player):
    return table.client(player).get(table.url("history")).text


def test_undo_together_gives_what_it_showed_and_takes_one_purchase_where_one_will_do(table):
    table.give(table.mara, 10)
    award = table.give(table.mara, 25)
    table.spend(table.mara, "banked-20")
    table.spend(table.mara, "reroll")
    shown = dialog(table, award)
    assert "10 → 5" in shown
    assert "Keeping them would leave Mara with −15" in shown
    assert "Reroll" not in shown

    together = re.search(r'value="(rests_on:\w+)"', shown)[1]
    table.client(table.gm).post(table.url("undo", award), {"confirm": together})
    assert table.balance(table.mara) == 5


def test_the_smallest_purchase_that_is_enough_goes(table):
    award = table.give(table.mara, 5)
    table.give(table.mara, 20)
    reroll = table.spend(table.mara, "reroll")
    table.spend(table.mara, "banked-20")
    assert {each.reverses for each in table.undo(award, "rests_on").events} == {award, reroll}


def test_a_yes_is_asked_for_again_if_only_the_figures_have_changed(table):
    hero = ysolde(table.mara)
    hero.check("Climb")
    added = table.campaign.events.get(label="Added Climb")
    table.give(table.mara, 40)
    choices = {"trait": str(hero.trait("Climb").pk)}
    spending.spend(by(table.gm), table.mara, table.option("skill-10"), choices=choices)
    shown = corrections.preview(by(table.gm), [added]).refusal
    table.give(table.mara, 1)
    with pytest.raises(corrections.RestsOn):
        table.undo(added, *shown.answers)


def test_a_weapons_tenth_check_is_put_in_the_tables_numbers(table):
    hero = ysolde(table.mara)
    hero.check("Longsword", 9)
    tenth = hero.check("Longsword")
    checks.choose_bonus(by(table.mara), hero.trait("Longsword"), bonus=checks.WeaponBonus.HIT)
    assert figures(table, tenth) == [
        "+5 → +4 to hit with Longsword",
        "0 of 10 → 9 of 10 checks on Longsword",
    ]


def test_a_rank_a_death_and_confidence_are_too(table, tale):
    hero = ysolde(tale.tomas)
    hero.check("Climb", 9)
    (undo,) = table.undo(hero.check("Climb")).events
    assert undo.summary == "7 → 6 Climb, 0 of 10 → 9 of 10 checks on Climb"
    (died,) = characters.mark_dead(by(table.gm), hero.character).events
    assert figures(table, died) == ["dead → alive"]
    tale.wear_down(tale.ysolde, spent=1)
    assert figures(table, table.campaign.events.latest("number")) == ["4 → 5 Confidence"]


@pytest.fixture
def wish(table):
    table.give(table.mara, 100)
    table.spend(table.mara, "wish", choices={"name": "A castle"})
    return table.campaign.proposals.get()


def test_history_says_a_request_waits_only_while_it_does(table, wish):
    assert "Waits for the GM" in history(table, table.mara)
    (bought,) = spending.approve(by(table.gm), wish).events
    assert "Waits for the GM" not in history(table, table.mara)
    table.undo(bought)
    assert "Waits for the GM" in history(table, table.mara)


def test_a_declined_request_says_who_declined_and_has_no_undo(table, wish):
    undo = table.url("undo", table.campaign.events.get(action="proposal.make"))
    assert undo in history(table, table.gm)
    proposals.decline(by(table.gm), wish)
    page = history(table, table.gm)
    assert "Declined by Rowan: " in page
    assert undo not in page


def test_the_inbox_owns_up_to_a_purchase_that_the_last_release_undid(table, wish):
    (bought,) = spending.approve(by(table.gm), wish).events
    table.undo(bought)
    Proposal.objects.update(status="accepted", resolved_at=bought.at)
    inbox = table.client(table.mara).get(table.url("inbox")).text
    assert ("Undone" in inbox, "Accepted" in inbox) == (True, False)


def test_no_undo_is_shown_for_a_rename_whose_old_name_is_taken(table):
    (renamed,) = seats.rename(by(table.gm), table.mara, "Marisol").events
    assert table.url("undo", renamed) in history(table, table.gm)
    table.seat("Mara")
    assert table.url("undo", renamed) not in history(table, table.gm)
    assert "Rename that one first" in dialog(table, renamed)


def test_no_undo_is_shown_for_a_pledge_that_was_taken_back(table, tale):
    tale.hold(table.jun, 20)
    call = tale.ask()
    (pledged,) = tale.pledge(table.jun, call, 2).events
    pledges.release(by(table.jun), call.pledges.get())
    (again,) = tale.pledge(table.jun, call, 2).events
    page = history(table, table.gm)
    assert [table.url("undo", each) in page for each in (pledged, again)] == [False, True]


def test_a_player_loses_their_undo_once_the_gm_has_spent_what_it_flipped(table):
    table.start()
    tokens.roll_opening(by(table.mara), table.mara, face=2)
    (spent,) = tokens.spend_tokens(by(table.mara), "lucky-event").events
    assert table.url("undo", spent) in history(table, table.mara)
    later = replace(by(table.gm), at=timezone.now() + timedelta(minutes=1))
    tokens.spend_tokens(later, "unlucky-event")
    assert table.url("undo", spent) not in history(table, table.mara)


def test_a_nights_gm_may_give_session_points_to_everyone_else(table):
    table.start(table.jun, gm=table.mara)
    phone, points = table.client(table.mara), table.currency()
    give = table.url("give-award", points)
    party = phone.get(table.url("party")).text
    assert give in party
    assert table.url("give-award", table.currency("fortune")) not in party
    assert give in phone.get(table.url("statement", points, table.jun)).text
    assert give not in phone.get(table.url("statement", points, table.mara)).text
    assert f'value="{table.mara.pk}"' not in phone.get(give).text
    assert give not in table.client(table.jun).get(table.url("party")).text

    phone.post(give, {"holders": table.jun.pk, "amount": 3})
    assert table.balance(table.jun) == 3


def test_many_events_that_go_too_are_counted_and_listed_whole(table):
    award = table.give(table.mara, 60)
    for _ in range(12):
        table.spend(table.mara, "reroll")
    shown = dialog(table, award)
    assert "12 later events rest on this" in shown
    assert shown.count("Reroll one die roll") == 12
    assert "Keeping them would leave Mara with −60" in shown


def test_amending_a_spent_award_points_to_the_undo_that_takes_the_purchase_back(table):
    session = table.start()
    table.post(session, {(table.mara, "birthday"): 1})
    for _ in range(2):
        table.spend(table.mara, "reroll")
    sheet = OpenSheet(table, session)
    sheet["Birthday for Mara"] = False
    assert sheet.post().code == "would_owe"
    assert "undo that award in History" in sheet.response.text
