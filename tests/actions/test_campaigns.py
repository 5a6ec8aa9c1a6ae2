from dataclasses import replace
from functools import partial

import pytest

from campaigns.actions import accounts, campaigns, roles
from campaigns.ledger.errors import KeyReused
from campaigns.ledger.recording import Archived
from campaigns.models import Campaign, Install, Person
from rules import house_rules
from rules.errors import BadInput, NotAllowed, Refusal
from tests.racing import race
from tests.table import by

PLAN = campaigns.Plan(
    name="Faerûn 龍 🎲",
    rules=house_rules.standard(),
    owner="Rowan",
    time_zone="America/Los_Angeles",
    players=["Zoë, Jr.", "Jun"],
)


def host():
    return Person.objects.create(name="The host", is_host=True)


def test_the_host_decides_whether_others_may_start_campaigns(db):
    person = accounts.create_person("Mara")
    with pytest.raises(NotAllowed):
        campaigns.start_campaign(person, PLAN, "key")
    Install.objects.create(anyone_may_start_campaigns=True)
    campaign = campaigns.start_campaign(person, PLAN, "key")
    assert campaign.players.get(role="owner").person == person


def test_a_plan_sent_six_times_at_once_makes_one_campaign(committed_db):
    results = race(*[partial(campaigns.start_campaign, host(), PLAN, "key")] * 6)
    assert set(results) == {Campaign.objects.get()}
    assert results[0].players.count() == 3


def test_the_same_key_with_another_plan_is_refused(db):
    person = host()
    campaigns.start_campaign(person, PLAN, "key")
    with pytest.raises(KeyReused):
        campaigns.start_campaign(person, replace(PLAN, name="Another"), "key")


@pytest.mark.parametrize("fault", [{"players": ["rowan"]}, {"time_zone": "Mars"}, {"name": " "}])
def test_a_refused_plan_leaves_nothing_behind(db, fault):
    with pytest.raises(Refusal):
        campaigns.start_campaign(host(), replace(PLAN, **fault), "key")
    assert not Campaign.objects.exists()


def test_one_person_owns_a_stated_number_of_campaigns(db, monkeypatch):
    monkeypatch.setattr(campaigns, "MAX_OWNED", 1)
    person = host()
    campaigns.start_campaign(person, PLAN, "first")
    with pytest.raises(campaigns.TooManyCampaigns):
        campaigns.start_campaign(person, PLAN, "second")


def test_an_archived_campaign_is_read_only_until_its_owner_brings_it_back(table):
    roles.appoint_gm(by(table.gm), table.jun)
    with pytest.raises(NotAllowed):
        campaigns.archive(by(table.jun))

    campaigns.archive(by(table.gm))
    with pytest.raises(Archived):
        table.give(table.mara, 1)
    assert table.client(table.mara).get(table.url("home")).status_code == 200

    campaigns.unarchive(by(table.gm))
    table.give(table.mara, 1)
    assert table.balance(table.mara) == 1


def test_a_campaign_is_not_archived_mid_session(table):
    table.start()
    with pytest.raises(BadInput, match="still on"):
        campaigns.archive(by(table.gm))
