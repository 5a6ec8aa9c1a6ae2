from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.discord.bot import menus, points, purchases, requests, totals
from campaigns.discord.text import MAX_CONTENT
from campaigns.models import DiscordPrompt
from rules import packs
from tests import starters
from tests.discord.bot.callers import Tied
from tests.table import Table

REROLL = "Reroll one die roll"


@pytest.fixture
def mara(table):
    table.give(table.mara, 40)
    return Tied(table.mara)


@pytest.fixture
def rowan(table):
    return Tied(table.gm)


def test_a_price_that_changed_is_shown_again_before_it_is_paid(table, mara):
    price = mara.types(purchases.spend, option=REROLL).private
    table.campaign.options.filter(slug="reroll").update(price=7)
    question = mara.presses(price, "Spend 5").private
    assert "is now 7. You were shown 5." in question.content
    assert table.balance(table.mara) == 40
    mara.presses(question, "Go ahead at 7")
    assert table.balance(table.mara) == 33


def test_what_would_be_refused_gets_no_button(table):
    reply = Tied(table.jun).types(purchases.spend, option=REROLL)
    assert "5 short" in reply.private.content
    assert (reply.private.rows, reply.public) == ([], None)


def test_a_price_that_is_cancelled_old_or_anothers_cannot_be_paid(table, mara, rowan):
    cancelled, old = (mara.types(purchases.spend, option=REROLL).private for _ in range(2))
    assert "out of date" in rowan.presses(old, "Spend 5").private.content
    mara.presses(cancelled, "Cancel")
    assert "out of date" in mara.presses(cancelled, "Spend 5").private.content
    DiscordPrompt.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert "out of date" in mara.presses(old, "Spend 5").private.content
    assert table.balance(table.mara) == 40


def test_cancel_does_not_claim_to_stop_what_was_paid(table, mara):
    price = mara.types(purchases.spend, option=REROLL).private
    mara.presses(price, "Spend 5")
    assert "already saved" in mara.presses(price, "Cancel").private.content


def test_only_a_gm_spends_gives_or_claims_for_another(table, mara, rowan):
    jun = Tied(table.jun)
    starters.award(table, "claim")
    tries = [
        jun.types(purchases.spend, option=REROLL, who="Mara"),
        jun.types(points.give, to="Jun", points=1, currency="Player Points", who="Mara"),
        jun.types(points.claim, award="Daring", amount=1, who="Mara"),
    ]
    assert {each.private.content for each in tries} == {"You cannot act for Mara. A GM can."}
    rowan.presses(rowan.types(purchases.spend, option=REROLL, who="Mara").private, "Spend 5")
    assert table.balance(table.mara) == 35


def test_an_option_takes_the_choices_that_its_page_asks_for(table, mara, rowan):
    table.give(table.mara, 960)
    ysolde, item = table.character(table.mara), table.option("item").name
    assert "What is it called?" in mara.types(purchases.spend, option=item).private.content
    assert "A Gift (It is)" in mara.is_offered(purchases.choices, option=item)
    price = mara.types(purchases.spend, option=item, name="Moon knife", choice="A Gift").private
    assert "It is · A Gift" in price.content
    notice = mara.presses(price, "Ask the GM").public
    rowan.presses(rowan.presses(notice, "Show it to me").private, "Approve")
    assert ysolde.traits.get(name="Moon knife").kind == "gift"


def test_an_argument_that_the_option_does_not_take_is_not_ignored(mara):
    assert "takes no points" in mara.types(purchases.spend, option=REROLL, points=3).private.content


def test_a_claim_for_a_players_own_points_is_kept_from_the_channel(table, mara, rowan):
    starters.award(table, "request")
    notice = mara.types(points.claim, award="Daring", amount=4, note="The leap").public
    assert notice.content == "A request waits for the GM."
    refusal = Tied(table.jun).presses(notice, "Show it to me").private
    assert refusal.content == "Only a GM can do that."
    card = rowan.presses(notice, "Show it to me").private
    assert card.content == "**Mara** claims 4 Player Points · Daring · “The leap”"
    approved = rowan.presses(card, "Approve")
    assert (approved.public, table.balance(table.mara)) == (None, 44)
    assert "already accepted" in rowan.presses(card, "Decline").private.content
    assert mara.types(points.undo_latest).private.rows == []


def test_a_quote_is_named_by_a_gm_and_paid_at_the_price_on_its_button(table, mara, rowan):
    favour = starters.favour(table).name
    mara.presses(mara.types(purchases.spend, option=favour).private, "Ask the GM")
    assert mara.is_offered(requests.to_quote) == []
    first = rowan.types(requests.quote, request=favour, points=3).public
    rowan.types(requests.quote, request=favour, points=6)
    mara.presses(mara.presses(first, "Approve").private, "Go ahead at 6")
    assert table.balance(table.mara) == 34


def test_a_request_from_the_app_is_listed_for_whoever_must_answer(table, mara):
    bargain = starters.waiting_bargain(table)
    assert "Nothing waits" in Tied(table.jun).types(requests.waiting).private.content
    listed = mara.types(requests.waiting).private
    assert "refusing costs 1" in listed.content
    mara.presses(listed, "1. Refuse")
    assert (starters.status(bargain), table.balance(table.mara)) == ("declined", 39)


def test_undo_takes_back_ones_own_action_once(table, mara):
    price = mara.types(purchases.spend, option=REROLL).private
    receipt = mara.presses(price, "Spend 5").private
    jun = Tied(table.jun)
    assert jun.types(points.undo_latest).private.content == "You have nothing to undo."
    assert "Only a GM" in jun.presses(receipt, "Undo").private.content
    for _ in range(2):
        mara.presses(receipt, "Undo")
        assert table.balance(table.mara) == 40


def test_lists_and_messages_keep_to_discords_limits(table, mara):
    table.seat(*(f"{'🎲' * 30} {number}" for number in range(60)))
    assert len(mara.is_offered(menus.people)) == 25
    content = mara.types(totals.party).public.content
    assert len(content.encode("utf-16-le")) <= 2 * MAX_CONTENT
    assert content.endswith("more in Boonkeeper.")


def test_names_stay_text(table, mara):
    table.seat("@everyone *x* <@1> http://x.io")
    assert r"\@everyone \*x\* \<\@1\> http\://x.io" in mara.types(totals.party).public.content


@pytest.fixture
def treasury(db):
    table = Table(packs.rules_with(["treasury"]))
    table.character(table.mara)
    table.character(table.jun, "Brannoc")
    return table


def test_the_partys_gold_is_claimed_taken_out_and_given(treasury):
    mara = Tied(treasury.mara)
    assert "More than one" in mara.types(points.claim, award="Loot", amount=1).private.content
    (loot,) = mara.is_offered(menus.claims, "party")
    mara.types(points.claim, award=loot, amount=100)
    mara.presses(mara.types(purchases.spend, option="Take out", points=30).private, "Spend 30")
    mara.types(points.give, to="Jun", points=5, currency="Gold")
    mara.types(points.give, to="The party", points=1, currency="Gold")
    mara.types(points.give, to="Jun", points=2, currency="Party gold")
    assert mara.types(totals.party).public.lines[1:] == [
        "**Jun** as Brannoc: 7 Gold",
        "**Mara** as Ysolde: 24 Gold",
        "**The party**: 69 Party gold",
    ]


def test_a_secret_currency_reaches_neither_a_player_nor_the_channel(db):
    table = Table(packs.rules_with(["hope-and-fear"]))
    table.campaign.currencies.filter(slug="fear").update(secret=True)
    fear, mara, rowan = table.currency("fear"), Tied(table.mara), Tied(table.gm)
    table.give(table.campaign.shared_holders.get(kind="gm"), 3, "fear")
    assert "5 Fear" in rowan.types(totals.points).private.content
    assert "Fear" not in rowan.types(totals.party).public.content
    assert "Fear" not in mara.types(totals.points).private.content
    assert "No currency" in mara.types(totals.points, currency=fear.pk.hex).private.content
    assert mara.is_offered(menus.options, "fear") == mara.is_offered(menus.currencies, "fear") == []
    option = fear.options.filter(pricing="fixed", price=1).first()
    price = rowan.types(purchases.spend, option=option.pk.hex).private
    spent = rowan.presses(price, "Spend 1")
    assert "5 → 4" in spent.private.content
    assert spent.public is None
