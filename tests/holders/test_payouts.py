import pytest

from campaigns.actions import spending
from campaigns.actions.payouts import NobodyToPay, PastTheCap, PayoutChanged
from rules.currency import CurrencyRule, HeldBy, OptionRule, PaidTo, Payout, Refill
from rules.errors import BadInput, Short
from tests.table import by


def pays(slug, to, **more):
    payout = Payout(currency="hero", to=to, amount=1)
    return OptionRule(slug=slug, name=slug.title(), price=1, payouts=(payout,), **more)


HERO = CurrencyRule(slug="hero", name="Hero points", held_by=HeldBy.CHARACTER, cap=3)
BUDGET = CurrencyRule(
    slug="budget",
    name="Budget",
    refill=Refill.SET,
    refill_amount=3,
    options=(
        pays("praise", PaidTo.OTHER),
        pays("petition", PaidTo.OTHER, approval=True),
        pays("rally", PaidTo.EVERYONE),
        pays("exchange", PaidTo.BUYER),
    ),
)


@pytest.fixture
def table(party):
    return party(own=[HERO, BUDGET])


def praise(table, other, *confirmed, option="praise"):
    choices = {"to": str(other.pk)}
    return table.buy(table.mara, table.mara, "budget", option, *confirmed, choices=choices)


def test_a_budget_of_three_buys_three_hero_points_for_others(table):
    table.start(*table.players)
    for own in (table.mara, table.heroes[0], table.character(table.mara, "Spare")):
        with pytest.raises(BadInput, match="never yourself"):
            praise(table, own)
    event = praise(table, table.heroes[1])
    praise(table, table.jun)
    praise(table, table.heroes[2])
    with pytest.raises(Short):
        praise(table, table.heroes[2])
    assert table.each(table.heroes, "hero") == [0, 2, 1, 0, 0]
    assert event.label == "Praise (to Brannoch)"
    assert event.summary == "3 → 2 Budget, Brannoch 0 → 1 Hero points"


@pytest.mark.parametrize("choices", [{}, {"to": "nobody"}, {"to": 7}])
def test_the_other_must_be_someone_in_play(table, choices):
    table.start()
    with pytest.raises(BadInput, match="Choose"):
        table.buy(table.mara, table.mara, "budget", "praise", choices=choices)
    assert table.balance(table.mara, "budget") == 3


def test_the_buyer_is_asked_before_a_cap_takes_what_they_pay_for(table):
    table.start()
    table.give(table.heroes[1], 3, "hero")
    with pytest.raises(PastTheCap, match="Brannoch can hold 3 Hero points, so 1 would be lost"):
        praise(table, table.jun)
    praise(table, table.jun, "past_the_cap")
    assert (table.balance(table.mara, "budget"), table.balance(table.heroes[1], "hero")) == (2, 3)


def test_everyone_present_is_paid_as_far_as_the_cap_allows(table):
    table.start(*table.players[:3])
    table.give(table.heroes[2], 3, "hero")
    event = table.buy(table.mara, table.mara, "budget", "rally")
    assert table.each(table.heroes, "hero") == [1, 1, 3, 0, 0]
    table.undo(event)
    assert table.each(table.heroes, "hero") == [0, 0, 3, 0, 0]


def test_between_sessions_the_page_asks_who_is_paid(table):
    table.give(table.mara, 1, "budget")
    url, mara = table.url("spend", table.option("rally"), table.mara), table.client(table.mara)
    assert f'hx-get="{url}"' in mara.get(table.url("home")).text
    mara.post(url, {"among": [hero.pk for hero in table.heroes[3:]]})
    assert table.each(table.heroes, "hero") == [0, 0, 0, 1, 1]


def test_a_buyer_with_no_character_is_not_charged_for_a_characters_points(table):
    table.give(table.gm, 1, "budget")
    with pytest.raises(NobodyToPay, match="Rowan has none in play"):
        table.buy(table.gm, table.gm, "budget", "exchange")


def test_nothing_is_paid_until_the_gm_approves(table):
    table.start()
    praise(table, table.jun, option="petition")
    assert table.balance(table.heroes[1], "hero") == 0
    asked = table.campaign.proposals.get()
    assert asked.label == "Petition (to Brannoch)"
    spending.approve(by(table.gm), asked)
    assert (table.balance(table.mara, "budget"), table.balance(table.heroes[1], "hero")) == (2, 1)


def test_an_approved_spend_of_the_partys_pays_whoever_asked(party):
    table = party("treasury")
    table.give(table.the_party, 50, "party-gold")
    table.campaign.options.filter(slug="take-out").update(approval=True)
    table.buy(table.jun, table.the_party, "party-gold", "take-out", points=20)
    spending.approve(by(table.gm), table.campaign.proposals.get())
    assert table.balance(table.the_party, "party-gold") == 30
    assert table.each(table.heroes[:2], "gold") == [0, 20]


def test_a_price_of_0_only_pays(party):
    table = party("momentum")
    event = table.buy(table.mara, table.the_party, "momentum", "two-dice-for-threat")
    assert event.summary == "0 → 3 Threat"
    assert table.balance(table.the_party, "momentum") == 0


def test_a_payout_that_changed_since_it_was_shown_is_asked_about(party):
    table = party("momentum")
    option = table.option("two-dice-for-threat")
    ask = by(table.mara).showing({"pays": "Pays 1 Threat to the GM"})
    with pytest.raises(
        PayoutChanged, match=r"now pays 3 Threat to the GM\. You were shown 1 Threat"
    ):
        spending.spend(ask, table.mara, option)
    spending.spend(ask.showing({"pays": "Pays 3 Threat to the GM"}), table.mara, option)
    assert table.balance(table.the_gm, "threat") == 3


def test_the_api_lists_what_an_option_pays(party):
    table = party("destiny")
    light, _ = table.bot(table.mara).get("").json()["currencies"]
    assert light["options"][0]["payouts"] == [{"currency": "dark", "to": "gm", "amount": 1}]
