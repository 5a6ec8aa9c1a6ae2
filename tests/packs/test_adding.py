import re
from dataclasses import replace

import pytest

from campaigns.actions import corrections, house_rules
from campaigns.actions.packs import PackWouldChange, add_pack, preview
from campaigns.ledger.errors import AlreadyDone
from campaigns.models import Currency
from campaigns.queries.house_rules import rules_of
from rules import house_rules as files
from rules.currency import CurrencyRule
from rules.errors import BadInput
from rules.packs import adding, pack, packs, rules_with
from tests.table import by


def add(table, slug, **choices):
    return add_pack(by(table.gm).confirming("pack_would_change"), slug, **choices)


def rule_of(table, slug):
    return next(each for each in rules_of(table.campaign).currencies if each.slug == slug)


def yes_in(page):
    return re.search(r'name="confirm" value="([^"]+)"', page.text)[1]


def with_own(*currencies):
    return replace(rules_with([]), currencies=(*rules_with([]).currencies, *currencies))


@pytest.mark.parametrize("slug", packs())
def test_adding_a_pack_to_nothing_is_starting_from_it(slug):
    addition = adding.add(rules_with([]), pack(slug))
    assert (addition.rules, addition.notes) == (rules_with([slug]), [])


def test_a_pack_is_shown_added_with_one_tap_and_undone_with_one(table):
    ysolde, gm = table.character(table.mara), table.client(table.gm)
    before, url = rules_of(table.campaign), table.url("add-pack", "hope-and-fear")
    assert url in gm.get(table.url("packs")).text
    page = gm.get(url)
    assert "Hope options: Team up on a roll" in page.text
    assert "Long rest" in page.text
    assert rules_of(table.campaign) == before

    saved = gm.post(url, {"confirm": yes_in(page)}, follow=True)
    assert table.balance(ysolde, "hope") == 2
    assert rule_of(table, "fear") == pack("hope-and-fear").currencies[1]
    assert rules_of(table.campaign).currencies[:3] == before.currencies

    gm.post(re.search(r'"([^"]*undo[^"]*)"', saved.text)[1])
    assert Currency.objects.in_use(table.campaign).count() == 3
    assert not table.campaign.moments.filter(retired=False).exists()
    assert table.balance(ysolde, "hope") == 0

    gm.post(url, {"confirm": yes_in(gm.get(url))})
    assert table.balance(ysolde, "hope") == 2
    assert table.campaign.moments.filter(retired=False).count() == 2


def test_a_yes_holds_only_for_what_was_shown(table):
    (yes,) = preview(table.campaign, "treasury").answers
    house_rules.add_currency(by(table.gm), CurrencyRule(slug="gold", name="Crowns"))
    with pytest.raises(PackWouldChange) as asked:
        add_pack(by(table.gm).confirming(yes), "treasury")
    assert asked.value.changes.warnings == ["Your Crowns keeps its own rules, awards and options."]


def test_the_campaigns_currency_is_kept_unless_the_gm_chooses_the_packs(table):
    preset = files.economies()["hero-points"]
    house_rules.add_currency(by(table.gm), preset)
    add(table, "hero-points")
    assert rule_of(table, "hero-points") == preset
    assert rule_of(table, "pathfinder-xp").level_step == 1000
    with pytest.raises(AlreadyDone, match="already has all that Hero points would add"):
        add(table, "hero-points")

    gm, url = table.client(table.gm), table.url("add-pack", "hero-points")
    assert 'name="replace-hero-points"' in gm.get(url).text
    ticked = {"replace-hero-points": "on"}
    gm.post(url, ticked | {"confirm": yes_in(gm.post(url, ticked))})
    assert rule_of(table, "hero-points").steps == pack("hero-points").currencies[0].steps


def test_a_pack_of_systems_switches_them_on_beside_the_others(table):
    table.use("pool")
    receipt = add(table, "fortune")
    table.campaign.refresh_from_db()
    assert table.campaign.systems == ["confidence", "fortune", "pool"]
    corrections.undo_batch(by(table.gm), receipt.batch)
    table.campaign.refresh_from_db()
    assert table.campaign.systems == ["pool"]


def test_what_cannot_pay_the_campaigns_own_currency_is_left_out_and_said():
    addition = adding.add(
        with_own(CurrencyRule(slug="gold", name="Crowns", held_by="party")), pack("treasury")
    )
    heap = addition.rules.currencies[-1]
    assert ([option.slug for option in heap.options], heap.divides_into) == (["buy"], "")
    assert "“Take out” is left out, since your Crowns has another holder." in addition.notes
    assert files.load(files.dump(addition.rules)) == addition.rules


def test_a_name_that_is_taken_is_numbered():
    added = adding.add(with_own(CurrencyRule(slug="coin", name="gold")), pack("treasury")).rules
    assert [each.name for each in added.currencies[3:]] == ["gold", "Party gold", "Gold (2)"]


def test_a_pack_past_the_limit_is_refused():
    full = with_own(*(CurrencyRule(slug=f"c{n}", name=f"C{n}") for n in range(16)))
    with pytest.raises(BadInput, match="would make 21 currencies, and the limit is 20"):
        adding.add(full, pack("treasury"))
