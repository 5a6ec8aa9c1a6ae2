import pytest

from campaigns.actions import guards, sessions, spending
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import SwitchedOff
from campaigns.models import Account
from campaigns.queries.sessions import night_effects
from rules.currency import Effect
from rules.currency_words import CHOICES
from rules.errors import NotAllowed, Short
from tests.table import by


def test_the_rulebooks_night(table):
    table.post(table.start(), {(table.mara, "best-player"): 4, (table.mara, "ride"): 1})
    assert table.balance(table.mara) == 14
    table.spend(table.mara, "reroll")
    assert table.balance(table.mara) == 9
    with pytest.raises(Short, match="1 short"):
        table.spend(table.mara, "automatic-20")


def test_five_points_buy_one_reroll_and_not_two(table):
    table.give(table.mara, 5)
    table.spend(table.mara, "reroll")
    with pytest.raises(Short):
        table.spend(table.mara, "reroll")
    assert table.balance(table.mara) == 0


def test_a_gm_spends_for_anyone_and_a_player_for_nobody_else(table):
    table.give(table.mara, 5)
    with pytest.raises(NotAllowed):
        spending.spend(by(table.jun), table.mara, table.option("reroll"))
    (event,) = spending.spend(by(table.gm), table.mara, table.option("reroll")).events
    assert (event.player, event.batch.actor) == (table.mara, table.gm)


def test_history_keeps_the_name_and_price_of_its_day(table):
    table.give(table.mara, 5)
    event = table.spend(table.mara, "reroll")
    table.campaign.options.update(name="Mulligan", price=7)
    event.refresh_from_db()
    assert (event.label, event.entries.get().amount) == ("Bought: Reroll one die roll", -5)


@pytest.fixture
def flush(table):
    table.give(table.mara, 60)
    table.give(table.jun, 60)
    return table.start()


def test_the_nights_bonus_is_each_buyers_own_and_does_not_stack(table, flush):
    table.spend(table.mara, "night-bonus")
    table.spend(table.jun, "night-bonus")
    with pytest.raises(AlreadyDone, match="does not stack"):
        table.spend(table.mara, "night-bonus")
    assert [effect.player for effect in night_effects(flush)] == [table.mara, table.jun]


def test_the_gms_penalty_is_bought_once_for_the_whole_table(table, flush):
    table.spend(table.mara, "gm-penalty")
    with pytest.raises(AlreadyDone):
        table.spend(table.jun, "gm-penalty")


def test_a_night_effect_ends_with_its_undo_or_its_session(table, flush):
    table.undo(table.spend(table.mara, "night-bonus"))
    assert not night_effects(flush)
    table.spend(table.mara, "night-bonus")
    sessions.close_session(by(table.gm), flush)
    with pytest.raises(guards.NoSession):
        table.spend(table.mara, "night-bonus")
    assert not night_effects(table.start())


def test_a_banked_20_waits_until_it_is_used_once(table):
    table.give(table.mara, 20)
    table.spend(table.mara, "banked-20")
    assert table.count(table.mara, Account.Kind.BANKED) == 1
    spending.redeem(by(table.mara), table.mara, table.option("banked-20"))
    with pytest.raises(spending.NothingBanked):
        spending.redeem(by(table.mara), table.mara, table.option("banked-20"))


def test_a_retired_option_or_a_switched_off_system_sells_nothing(table):
    table.give(table.mara, 20)
    table.campaign.options.filter(slug="reroll").update(retired=True)
    with pytest.raises(guards.Retired):
        table.spend(table.mara, "reroll")
    table.use("pool")
    with pytest.raises(SwitchedOff):
        table.spend(table.mara, "automatic-20")


@pytest.mark.parametrize("effect", Effect)
def test_every_effect_has_its_words_and_its_action(effect):
    assert effect in CHOICES["effect"]
    assert effect in spending.EFFECTS
