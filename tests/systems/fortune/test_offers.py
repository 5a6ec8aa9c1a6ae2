import pytest

from campaigns.actions import characters, proposals
from campaigns.systems.fortune.actions import assistance, offers
from rules import fortune
from rules.errors import BadInput, NotAllowed
from tests.racing import race, winners
from tests.table import by


@pytest.fixture
def offer(tale):
    """Tomas, a spectator with 15, offers Ysolde 3."""
    tale.hold(tale.tomas, 15)
    return tale.offer(tale.tomas, 3)


def test_an_offer_costs_nothing_until_it_is_accepted(table, tale, offer):
    assert tale.fortune(tale.tomas) == 15
    event = tale.accept(offer)
    assert (tale.fortune(tale.tomas), tale.fortune(table.mara)) == (12, 0)
    assert event.details["forum"].startswith("Tomas spends 3 Story Fortune for Ysolde.")
    table.undo(event)
    assert tale.fortune(tale.tomas) == 15


def test_only_its_player_or_a_gm_accepts(tale, offer):
    for other in (tale.tomas, tale.priya):
        with pytest.raises(NotAllowed):
            offers.accept(by(other), offer, offer.option)


def test_a_declined_offer_cannot_be_accepted(table, tale, offer):
    proposals.decline(by(table.mara), offer)
    with pytest.raises(proposals.AlreadyResolved, match="declined"):
        tale.accept(offer)


def test_a_cheaper_benefit_takes_only_its_price(tale, offer):
    tale.accept(offer, "trivial-providence", choices={"benefit": "clue"})
    assert tale.fortune(tale.tomas) == 14


def test_for_a_dearer_benefit_the_taker_agrees_to_add_the_rest(table, tale, offer):
    tale.hold(table.mara, 1)
    tale.wear_down(tale.ysolde, spent=1)
    regain = {"choices": {"benefit": "confidence"}}
    with pytest.raises(BadInput, match="1 more"):
        tale.accept(offer, "minor-providence", **regain)
    tale.accept(offer, "minor-providence", adding=1, **regain)
    assert (tale.fortune(tale.tomas), tale.fortune(table.mara)) == (12, 0)
    assert tale.standing(tale.ysolde) == (5, 0)


def test_adding_is_refused_where_one_player_pays_all(table, tale, offer):
    tale.hold(table.mara, 1)
    table.rule(joint_benefits=False)
    with pytest.raises(fortune.NoJointBenefits):
        tale.accept(offer, "minor-providence", adding=1)


def test_an_offer_buys_nothing_of_another_currency(tale, offer):
    with pytest.raises(BadInput):
        tale.accept(offer, "reroll", adding=2)


def test_an_exempt_offer_cannot_be_turned_into_a_bonus_above_the_score(table, tale):
    table.rule(providence_exempt=True)
    tale.hold(tale.tomas, 10)
    with pytest.raises(assistance.CannotPay):
        tale.accept(tale.offer(tale.tomas, 10, "major-providence"), "dramatic-bonus")


def test_nobody_offers_above_their_score_or_to_themselves(table, tale):
    tale.hold(table.jun, 14)
    with pytest.raises(fortune.OverScore):
        tale.offer(table.jun, 5)
    with pytest.raises(BadInput, match="your own"):
        tale.offer(table.jun, 1, to=tale.ash)


def test_a_stale_offer_fails_with_its_reason_and_goes_on_waiting(table, tale, offer):
    tale.hold(tale.tomas, 5)
    with pytest.raises(assistance.CannotPay, match=r"Tomas cannot pay 3 now.*the Score is 2"):
        tale.accept(offer)
    assert table.campaign.proposals.waiting().get() == offer


def test_an_offer_cannot_spend_the_points_of_a_characters_new_player(table, tale, offer):
    tale.hold(table.jun, 10)
    characters.hand_over(by(table.gm), tale.ysolde.character, to=table.jun)
    with pytest.raises(assistance.ChangedHands):
        tale.accept(offer, "minor-providence", adding=1)


def test_undoing_a_resurrection_calls_off_the_help_offered_since(table, tale):
    characters.mark_dead(by(table.gm), tale.ysolde.character)
    back = characters.mark_alive(by(table.gm), tale.ysolde.character).events[0]
    tale.hold(tale.tomas, 15)
    offer = tale.offer(tale.tomas, 3)
    table.undo(back)
    offer.refresh_from_db()
    assert (offer.status, offer.answer) == ("cancelled", "Ysolde is no longer in play")


def test_an_offer_outlives_its_chapter(tale, offer):
    tale.close()
    assert tale.accept(offer).chapter.number == 2


def test_ending_the_story_cancels_its_offers_and_calls_for_help(table, tale, offer):
    tale.ask()
    tale.close("story")
    assert {each.status for each in table.campaign.proposals.all()} == {"cancelled"}


def test_help_cannot_slip_a_purchase_past_the_gm(table, tale, offer):
    table.campaign.options.filter(slug="trivial-providence").update(approval=True)
    with pytest.raises(assistance.NoAssistance):
        tale.accept(offer, "trivial-providence")


def test_a_tables_own_currency_needs_no_story_but_must_allow_assistance(table, tale):
    table.give(table.jun, 25)
    banked = {"option": "banked-20", "to": tale.ysolde.character}
    with pytest.raises(assistance.NoAssistance):
        tale.offer(table.jun, 20, **banked)
    table.campaign.currencies.update(assistance=True)
    session = table.start()
    assert tale.accept(tale.offer(table.jun, 20, **banked)).session == session
    assert (table.balance(table.jun), table.count(table.mara, "banked")) == (5, 1)


def test_accept_racing_withdraw_has_one_winner(committed_db, table, tale, offer):
    results = race(lambda: tale.accept(offer), lambda: proposals.withdraw(by(tale.tomas), offer))
    offer.refresh_from_db()
    assert len(winners(results)) == 1
    assert tale.fortune(tale.tomas) == {"accepted": 12, "withdrawn": 15}[offer.status]


def test_accept_racing_the_givers_own_spend_has_one_winner(committed_db, table, tale):
    tale.hold(table.jun, 15)
    offer = tale.offer(table.jun, 5)
    results = race(lambda: tale.accept(offer), lambda: tale.spend(tale.ash, "dramatic-bonus", 5))
    assert (len(winners(results)), tale.fortune(table.jun)) == (1, 10)
