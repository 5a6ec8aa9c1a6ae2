import pytest

from campaigns.actions import settings
from campaigns.actions.corrections import undo_batch
from campaigns.actions.house_rules import FixedByHistory
from campaigns.ledger.recording import SwitchedOff
from campaigns.models import Campaign
from campaigns.queries.house_rules import rules_of
from campaigns.systems.experience.actions import sign_notches
from rules import house_rules
from rules.errors import BadInput, NotAllowed
from rules.systems import System
from tests.table import Table, by

FILE = """
systems = ["player-points", "pool"]
rulings.roll_over = true

[[currencies]]
slug = "luck"
name = "Luck"

[[currencies]]
slug = "player-points"
name = "Boons"
options = [{slug = "tea", name = "Tea", price = 2}, {slug = "reroll", name = "Again", price = 3}]
"""


def stored(table):
    return Campaign.objects.get(pk=table.campaign.pk)


def load(table, text):
    rules = house_rules.load(text)
    return settings.load_rules(by(table.gm), **vars(rules) | {"systems": sorted(rules.systems)})


def test_the_name_and_time_zone_change_and_change_back(table):
    receipt = settings.edit_campaign(by(table.gm), name=" Faerûn  龍 ", time_zone="Asia/Tokyo")
    assert (stored(table).name, stored(table).time_zone) == ("Faerûn 龍", "Asia/Tokyo")
    undo_batch(by(table.gm), receipt.batch)
    assert (stored(table).name, stored(table).time_zone) == ("The Salt Road", "UTC")


def test_an_unknown_time_zone_is_refused(table):
    with pytest.raises(BadInput, match="Mordor"):
        settings.edit_campaign(by(table.gm), name="Road", time_zone="Mordor")


def test_a_system_switched_off_keeps_its_history(table):
    table.give(table.mara, 10)
    settings.switch_off(by(table.gm), System.PLAYER_POINTS)
    with pytest.raises(SwitchedOff):
        table.spend(table.mara, "reroll")
    settings.switch_on(by(table.gm), System.PLAYER_POINTS)
    table.spend(table.mara, "reroll")
    assert table.balance(table.mara) == 5


def test_two_tabs_switching_one_system_off_record_it_once(table):
    (event,) = settings.switch_off(by(table.gm), System.POOL).events
    assert settings.switch_off(by(table.gm), System.POOL).events == []
    table.undo(event)
    assert stored(table).uses(System.POOL)


def test_a_ruling_is_checked_recorded_and_undone(table):
    with pytest.raises(BadInput, match="0 to 600"):
        settings.set_ruling(by(table.gm), "hoarding_minutes", value=601)
    (event,) = settings.set_ruling(by(table.gm), "combat_prompts", value=(3, 6)).events
    assert stored(table).rulings.combat_prompts == (3, 6)
    assert event.summary.endswith(": 3, 6")
    table.undo(event)
    assert stored(table).rulings.combat_prompts == (4, 8, 12, 13)


def test_the_notches_sign_flips_those_two_marks_alone(table):
    def marks():
        return [reason.low for reason in table.currency("exp").reasons.all()]

    sign_notches(by(table.gm), sign=1)
    assert marks() == [50, 500, 500, 1000]
    sign_notches(by(table.gm), sign=-1)
    assert marks() == [50, 500, -500, -1000]


def test_only_a_gm_changes_settings(table):
    with pytest.raises(NotAllowed):
        settings.set_ruling(by(table.mara), "checks_gm_only", value=False)


def test_loading_a_file_takes_its_rules_and_keeps_balances(table):
    table.give(table.mara, 10)
    load(table, FILE)
    table.spend(table.mara, "reroll")

    campaign, points = stored(table), table.currency()
    assert (campaign.systems, campaign.rulings.roll_over) == (["player-points", "pool"], True)
    assert [option.name for option in points.options.filter(retired=False)] == ["Tea", "Again"]
    assert [each.name for each in campaign.currencies.all()] == ["EXP", "Fortune", "Luck", "Boons"]
    assert table.balance(table.mara) == 7
    assert load(table, FILE).events == []


def test_a_load_is_undone_as_one(table):
    undo_batch(by(table.gm), load(table, FILE).batch)
    now = rules_of(stored(table))
    kept = [line.name for c in now.currencies for line in (c, *c.options) if not line.retired]
    standard = house_rules.standard()
    assert kept == [line.name for c in standard.currencies for line in (c, *c.options)]
    assert (now.systems, now.rulings) == (standard.systems, standard.rulings)


def test_a_file_that_history_contradicts_changes_nothing(table):
    load(table, FILE)
    table.give(table.mara, 1, "luck")
    before = rules_of(stored(table))
    with pytest.raises(FixedByHistory, match="Luck has history"):
        load(table, '[[currencies]]\nslug = "luck"\nname = "Luck"\nheld_by = "character"')
    assert rules_of(stored(table)) == before


def test_a_campaigns_rules_start_another_just_like_it(table):
    load(table, FILE)
    rules = rules_of(stored(table))
    assert rules_of(Table(house_rules.load(house_rules.dump(rules))).campaign) == rules
