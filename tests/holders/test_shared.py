import csv
from functools import partial
from io import StringIO

import pytest
from django.core.management import call_command
from django.utils.html import strip_tags

from campaigns.actions import awards, corrections, gifts, spending
from campaigns.queries.news import Bookmark
from rules.currency import AwardedAt, CurrencyRule, Effect, HeldBy, OptionRule, ReasonRule
from rules.errors import BadInput, NotAllowed, Short
from tests.racing import race, winners
from tests.systems.stories.tale import Tale
from tests.table import by


def sides(table):
    return table.balance(table.the_party, "light"), table.balance(table.the_gm, "dark")


@pytest.fixture
def destiny(party):
    table = party("destiny")
    table.session = table.start(*table.players)
    table.give(table.the_party, 2, "light")
    table.give(table.the_gm, 1, "dark")
    return table


def test_a_spent_light_point_turns_dark_and_undo_turns_it_back(destiny):
    flip = destiny.buy(destiny.mara, destiny.the_party, "light", "flip")
    assert sides(destiny) == (1, 2)
    assert (flip.player, flip.holder) == (destiny.mara, destiny.the_party)
    assert flip.summary == "2 → 1 Light side, 1 → 2 Dark side"
    (undo,) = corrections.undo_event(by(destiny.mara), flip).events
    assert sides(destiny) == (2, 1)
    assert undo.holder == destiny.the_party


def test_a_gm_can_spend_the_partys_for_a_player_but_another_player_cannot(destiny):
    assert destiny.buy(destiny.gm, destiny.jun, "light", "flip").player == destiny.jun
    with pytest.raises(NotAllowed):
        destiny.buy(destiny.mara, destiny.jun, "light", "flip")


def test_a_player_cannot_spend_the_gms_under_any_name(destiny):
    for holder in (destiny.the_gm, destiny.mara, destiny.heroes[0]):
        with pytest.raises(NotAllowed):
            destiny.buy(destiny.mara, holder, "dark", "flip")
    with pytest.raises(BadInput, match="held by the GM"):
        destiny.buy(destiny.mara, destiny.the_party, "dark", "flip")
    assert sides(destiny) == (2, 1)


def test_the_gms_belongs_to_whoever_runs_the_night(party):
    table = party("destiny")
    table.start(table.jun, gm=table.mara)
    awards.give_award(by(table.mara), [table.the_gm], table.currency("dark"), amount=2)
    table.buy(table.mara, table.the_gm, "dark", "flip")
    assert sides(table) == (1, 1)


def test_two_players_racing_for_the_last_point_get_one_success(committed_db, party):
    table = party("destiny")
    table.give(table.the_party, 1, "light")
    flip = table.line("light", "flip")
    results = race(
        *(partial(spending.spend, by(each), table.the_party, flip) for each in table.players[:2])
    )
    assert len(winners(results)) == 1
    (refusal,) = (each for each in results if isinstance(each, Short))
    assert str(refusal) == "Not enough Light side: that takes 1, which is 1 short."
    assert sides(table) == (0, 1)


def test_a_gm_opens_and_corrects_a_shared_balance_from_its_pages(party):
    table = party("treasury")
    gold, gm = table.currency("party-gold"), table.client(table.gm)
    gm.post(table.url("opening-balances", gold), {str(table.the_party.pk): "500"})
    gm.post(table.url("give-award", gold), {"holders": table.the_party.pk, "amount": "40"})
    fix = {"amount": "-5", "reason": "Miscounted", "confirm": "result"}
    gm.post(table.url("adjust", gold, table.the_party), fix)
    assert table.balance(table.the_party, "party-gold") == 535


def test_pages_show_the_shared_balances_and_who_spent(destiny):
    light, jun = destiny.currency("light"), destiny.client(destiny.jun)
    spend = destiny.url("spend", destiny.line("light", "flip"), destiny.jun)
    home = jun.get(destiny.url("home")).text
    assert spend in home
    assert "Pays 1 Dark side to the GM" in home
    assert "Dark side The GM" in " ".join(strip_tags(home).split())
    assert "Turn Destiny against them" not in home
    assert "Turn Destiny against them" in destiny.client(destiny.gm).get(destiny.url("home")).text
    destiny.buy(destiny.mara, destiny.the_party, "light", "flip")
    assert "<b>Mara</b>" in jun.get(destiny.url("statement", light, destiny.the_party)).text
    assert "<b>The party</b>" in jun.get(destiny.url("history")).text
    for page in ("party", "print"):
        assert "The party" in jun.get(destiny.url(page)).text


def test_an_open_home_is_redrawn_when_another_player_spends_the_partys(destiny):
    destiny.jun.campaign.refresh_from_db()
    since = {"Live-Since": str(Bookmark.of(destiny.jun))}
    destiny.buy(destiny.mara, destiny.the_party, "light", "flip")
    assert "purse-light" in destiny.client(destiny.jun).get(destiny.url("home"), headers=since).text


def test_the_command_line_and_the_api_name_the_shared_holders(destiny):
    out = StringIO()
    call_command("balances", str(destiny.campaign.pk), stdout=out)
    rows = [row[:3] for row in csv.reader(StringIO(out.getvalue()))]
    assert rows[1:] == [["The party", "light", "2"], ["The GM", "dark", "1"]]
    mara = destiny.bot(destiny.mara)
    ids = {row["holder"]: row["holder_id"] for row in mara.get("balances").json()["balances"]}
    mara.do("spends", currency="light", option="flip", holder_id=ids["The party"])
    (event,) = mara.do("spends", currency="light", option="flip")["events"]
    assert (event["player_id"], event["shared_holder_id"]) == (
        str(destiny.mara.pk),
        ids["The party"],
    )
    destiny.bot(destiny.gm).do("awards", currency="dark", holder_ids=[ids["The GM"]], amount=4)
    assert sides(destiny) == (0, 7)


def test_gold_is_paid_in_and_taken_out_by_option_or_as_a_gift(party):
    table = party("treasury")
    ysolde, brannoch, *_ = table.heroes
    table.give(ysolde, 100, "gold")
    table.buy(table.mara, ysolde, "gold", "pay-in", points=60)
    table.buy(table.jun, table.the_party, "party-gold", "take-out", points=25)
    mara, the_party = table.bot(table.mara), str(table.the_party.pk)
    mara.do("gifts", currency="gold", to=the_party, points=10)
    mara.do("gifts", currency="party-gold", holder_id=the_party, to=str(brannoch.pk), points=1)
    assert table.each([ysolde, brannoch], "gold") == [30, 26]
    assert table.balance(table.the_party, "party-gold") == 44


def test_the_partys_light_cannot_be_given_to_a_player(destiny):
    light = destiny.currency("light")
    with pytest.raises(BadInput, match="cannot pass to or from the party"):
        gifts.give(by(destiny.mara), destiny.the_party, light, to=destiny.mara, points=1)


def test_what_the_party_banks_anyone_may_use(party):
    bank = OptionRule(slug="escape", name="An escape", price=1, effect=Effect.BANKED)
    luck = CurrencyRule(slug="luck", name="Luck", held_by=HeldBy.PARTY, options=(bank,))
    table = party(own=[luck])
    table.give(table.the_party, 1, "luck")
    table.buy(table.mara, table.the_party, "luck", "escape")
    assert table.count(table.the_party, "banked") == 1
    table.client(table.jun).post(table.url("redeem", table.option("escape"), table.the_party))
    assert table.count(table.the_party, "banked") == 0


def test_give_opens_with_everyone_present_ticked(party):
    table = party("treasury")
    table.start(table.mara, table.jun)
    url = table.url("give-award", table.currency("gold"))
    form = table.client(table.gm).get(url, {"to": "everyone"}).context["form"]
    assert set(form.initial["holders"]) == {str(hero.pk) for hero in table.heroes[:2]}


def test_the_party_can_hold_a_pyramid_that_stories_award(party):
    loot = ReasonRule(slug="loot", name="Loot", low=1, high=9)
    settings = {"held_by": HeldBy.PARTY, "awarded_at": AwardedAt.STORY, "pyramid": True}
    table = party(
        "fortune", own=[CurrencyRule(slug="fame", name="Fame", reasons=(loot,), **settings)]
    )
    chapter = Tale(table).chapter
    table.give(table.the_party, 7, "fame")
    for seat in (table.gm, table.mara):
        assert "Fame · The party" in table.client(seat).get(table.url("home")).text
    assert "The party" in table.client(table.gm).get(table.url("chapter-awards", chapter)).text


def test_loot_is_claimed_on_the_page_of_the_purse_that_it_goes_in(party):
    table = party("treasury")
    for slug, buyer in (("party-gold", table.mara), ("gold", table.heroes[0])):
        currency = table.currency(slug)
        page = table.client(table.mara).get(table.url("options", currency, buyer))
        assert [claim.reason.currency for claim in page.context["claims"]] == [currency]
        assert table.url("claim", currency.reasons.get(), buyer) in page.text


def test_naming_a_price_shows_what_the_purse_holds(party):
    table = party("treasury")
    table.give(table.the_party, 1003, "party-gold")
    url = table.url("spend", table.line("party-gold", "take-out"), table.mara)
    assert "The party has 1,003 Party gold." in table.client(table.mara).get(url).text


def test_the_table_says_how_a_session_with_awards_ends(party):
    table = party("treasury")
    session, gm = table.start(), table.client(table.gm)
    assert "Award and end session" in gm.get(table.url("table")).text
    assert "Posting ends the session" in gm.get(table.url("sheet", session)).text
