from dataclasses import replace

import pytest

from campaigns.actions import house_rules
from campaigns.queries.house_rules import rules_of
from rules import packs
from rules.currency import CurrencyRule, OptionRule, Payout
from rules.errors import Refusal
from rules.moments import Step
from tests.economies.tables import luck, playing
from tests.filling import Filling
from tests.table import Table, by

pytestmark = pytest.mark.django_db

TIP = OptionRule(slug="tip", name="Tip", price=1, payouts=(Payout(currency="pot", to="party"),))
POT = CurrencyRule(slug="pot", name="Pot", held_by="party")
TOP_UP = Step(at="scene", does="top-up", amount=3)


def form(table, route, *args):
    return Filling(table.client(table.gm), table.url(route, *args))


def step(number, at, does, amount):
    blanks = {"at": at, "does": does, "amount": amount}
    return {f"{part}-{number}-steps": value for part, value in blanks.items()}


def latest(table):
    return table.campaign.events.latest("number")


def test_a_name_is_enough():
    table = playing()
    table.client(table.gm).post(table.url("add-currency"), {"name": "Luck"})
    assert table.currency("luck").rule == luck()


@pytest.mark.parametrize("pack", ["hope-and-fear", "fate-points", "momentum", "fifth-edition"])
def test_every_form_of_a_pack_saves_unchanged_as_it_opens(pack):
    table = Table(packs.rules_with([pack]))
    before = rules_of(table.campaign)
    for currency in table.campaign.currencies.filter(system=""):
        form(table, "currency-steps", currency).save()
        for line in (currency, *currency.reasons.all(), *currency.options.all()):
            form(table, "edit-line", line).save()
    assert rules_of(table.campaign) == before


def test_a_stale_form_keeps_steps_that_were_changed_meanwhile():
    table = playing(luck(TOP_UP))
    stale = form(table, "edit-line", table.currency("luck"))
    form(table, "currency-steps", table.currency("luck")).save(**step(2, "scene", "raise", "D4"))
    stale.save(cap=9)
    assert table.currency("luck").rule == luck(
        TOP_UP, Step(at="scene", does="raise", amount="1d4"), cap=9
    )


def test_two_changes_to_the_steps_are_shown_as_sentences():
    table = playing(luck(TOP_UP))
    first, second = (form(table, "currency-steps", table.currency("luck")) for _ in range(2))
    first.save(**step(1, "scene", "set", 2))
    question = second.sent_back(**step(1, "scene", "lower", 1)).question
    assert "At “New scene”, set to 2" in question
    assert "At “New scene”, lower by 1" in question


def test_a_step_names_a_new_weekly_moment_and_history_says_so_in_words():
    table = playing(luck())
    weekly = {"new_moment-steps": "Payday", "every-steps": "week", "weekday-steps": "friday"}
    form(table, "currency-steps", table.currency("luck")).save(**step(1, "+", "raise", 2), **weekly)
    assert table.campaign.moments.get(slug="payday").next_at.weekday() == 4
    assert latest(table).summary == "At moments: none → At “Payday”, raise by 2"


def test_a_step_is_removed_by_blanking_its_moment():
    table = playing(luck(TOP_UP))
    form(table, "currency-steps", table.currency("luck")).save(**{"at-1-steps": ""})
    assert table.currency("luck").steps == []


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        (step(2, "scene", "set", 9), "It would reach 9, which is over the cap of 5."),
        (step(2, "scene", "raise", "2dx"), "cannot be read as dice"),
        (step(2, "scene", "raise", "lots"), "Enter a whole number"),
        (step(2, "+", "raise", 1), "Give the new moment a name"),
    ],
)
def test_a_wrong_step_is_refused_and_adds_no_moment(typed, why):
    table = playing(luck(cap=5))
    assert why in form(table, "currency-steps", table.currency("luck")).sent_back(**typed).words
    assert table.campaign.moments.count() == 1


def test_a_cap_below_a_step_on_another_form_names_both():
    table = playing(luck(TOP_UP))
    words = form(table, "edit-line", table.currency("luck")).sent_back(cap=2).words
    assert "At “New scene”, top up to 3: It would reach 3, which is over the cap of 2." in words


def test_an_option_is_given_a_payout_and_a_limit():
    table = playing(luck(), POT)
    typed = {"currency-1-payouts": "pot", "to-1-payouts": "party", "limit_per": "scene"}
    form(table, "add-option", table.currency("luck")).save(name="Tip", limit=2, **typed)
    assert table.option("tip").rule == replace(TIP, limit=2, limit_per="scene")
    rules = table.client(table.mara).get(table.url("rules")).text
    assert "Pays 1 Pot to the party · Twice until the next “New scene”" in rules


def test_levels_are_typed_as_a_rule_book_prints_them():
    table = playing(luck())
    form(table, "edit-line", table.currency("luck")).save(levels="300, 900, 2,700")
    assert latest(table).summary == "Levels begin at: none → 0, 300, 900 and 2,700"


def test_the_preview_says_what_it_will_do_or_what_is_wrong_and_saves_nothing():
    table = playing()
    filling = form(table, "add-currency")
    assert "A new player starts with 2." in filling.post(preview=1, name="Luck", start=2).text
    assert "over the cap of 1" in filling.post(preview=1, name="Luck", start=2, cap=1).text
    assert not table.campaign.currencies.filter(slug="luck").exists()
    as_player = table.client(table.mara).post(filling.url, {"preview": 1, "name": "Luck"})
    assert as_player.status_code == 403


def test_what_an_option_pays_is_neither_retired_nor_given_another_holder():
    table = playing(luck(options=(TIP,)), POT)
    pot = table.currency("pot")
    with pytest.raises(Refusal, match="The Luck option “Tip” pays Pot"):
        house_rules.retire_line(by(table.gm), pot)
    with pytest.raises(Refusal, match=r"option “Tip”.* Pot is held by the GM"):
        house_rules.edit_line(by(table.gm), pot, rule=replace(pot.rule, held_by="gm"))

    house_rules.retire_line(by(table.gm), table.option("tip"))
    house_rules.retire_line(by(table.gm), pot)
    with pytest.raises(Refusal, match="pays Pot"):
        house_rules.bring_back_line(by(table.gm), table.option("tip"))


def test_the_usual_spend_is_not_retired():
    table = playing(luck(options=(TIP,), usual_spend="tip"), POT)
    with pytest.raises(Refusal, match="The usual spend of Luck is “Tip”"):
        house_rules.retire_line(by(table.gm), table.option("tip"))


def test_a_line_cannot_name_what_is_not_there():
    table = playing(luck())
    with pytest.raises(Refusal, match="There is no currency “pot”"):
        house_rules.add_line(by(table.gm), table.currency("luck"), rule=TIP)


def test_rules_tell_a_player_nothing_of_a_secret_currency():
    doom = CurrencyRule(slug="doom", name="Doom", held_by="gm", secret=True)
    tempt = replace(TIP, payouts=(Payout(currency="doom", to="gm", amount=7),))
    table = playing(luck(options=(tempt,)), doom)
    assert "Doom" not in table.client(table.mara).get(table.url("rules")).text
    assert "Doom" in table.client(table.gm).get(table.url("rules")).text


def test_without_the_game_systems_only_plain_effects_are_offered():
    table = playing(luck())
    fields = form(table, "add-option", table.currency("luck")).response.context["form"].fields
    offered = [effect for effect, _ in fields["effect"].choices]
    assert offered == ["none", "named", "night", "table-night", "banked"]
    assert "gain" not in fields


def test_a_moment_is_added_retired_and_brought_back():
    table = playing(luck(), moments=())
    form(table, "add-moment").save(name="Dawn", every="day", hour=6)
    gm, dawn = table.client(table.gm), table.campaign.moments.get()
    assert "Every day at 06:00" in gm.get(table.url("settings")).text
    for route, is_retired in (("retire-moment", True), ("bring-back-moment", False)):
        gm.post(table.url(route, dawn))
        assert table.campaign.moments.get().retired == is_retired
