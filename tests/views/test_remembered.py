"""A part of a page that was drawn before is reused only while it would come out the same."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.actions import roles
from campaigns.models import Campaign
from campaigns.templatetags import remembered
from tests.heroes import ysolde
from tests.table import Table, by

CARD = "points/_card.html"


@pytest.fixture
def home(table):
    table.give(table.mara, 400)
    client = table.client(table.mara)
    client.get(table.url("home"))
    return lambda: client.get(table.url("home"))


def drawn(response):
    return [each.name for each in response.templates]


def test_a_card_is_drawn_again_only_when_its_points_move(table, home):
    table.give(table.jun, 1)
    assert CARD not in drawn(home())
    table.give(table.mara, 1)
    assert ">401<" in home().text


def test_offers_are_drawn_again_only_when_those_within_reach_change(table, home):
    table.give(table.mara, 1)
    assert "points/_offer.html" not in drawn(home())
    table.give(table.jun, 4)
    reroll, client = table.url("spend", table.option("reroll"), table.jun), table.client(table.jun)
    assert reroll not in client.get(table.url("home")).text
    table.give(table.jun, 1)
    assert reroll in client.get(table.url("home")).text


def test_every_form_still_has_a_key_of_its_own_and_this_devices_token(table, home):
    pages = [home().text, table.client(table.mara).get(table.url("home")).text]
    keys = re.findall(r'name="key" value="(\w+)"', "".join(pages))
    assert len(set(keys)) == len(keys) == "".join(pages).count("<form ") > 4
    one, other = ({*re.findall(r'token" value="(\w+)"', page)} for page in pages)
    assert len(one) == len(other) == 1
    assert one != other


def test_an_edit_shows_however_it_was_made(table, home):
    table.campaign.options.filter(slug="reroll").update(name="Mulligan <!-- keyed -->")
    assert "Mulligan &lt;!-- keyed --&gt;" in home().text


def test_a_change_of_role_shows(table, home):
    table.campaign.options.filter(slug="reroll").update(approval=True)
    assert "Needs the GM" in home().text
    roles.appoint_gm(by(table.gm), table.mara)
    assert "Needs the GM" not in home().text


def test_switching_a_system_off_shows(table, home):
    table.spend(table.mara, "banked-20")
    url = table.url("redeem-20", table.option("banked-20"), table.mara)
    assert url in home().text
    table.use("player-points")
    assert url not in home().text


def test_a_new_ranks_flourish_still_fades(table, home, monkeypatch):
    ysolde(table.mara).check("Climb", 10)
    assert "rank-up" in home().text
    later = timezone.now() + timedelta(minutes=2)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert "rank-up" not in home().text


def test_only_so_many_are_kept(table, home, monkeypatch):
    monkeypatch.setattr(remembered, "MOST_KEPT", 3)
    for _ in range(5):
        table.give(table.mara, 1)
        home()
        assert 0 < len(remembered._drawn_for(table.campaign.pk)) <= 3


def test_a_busy_campaign_does_not_push_out_anothers(table, home, monkeypatch):
    monkeypatch.setattr(remembered, "MOST_KEPT", 10)
    busy = Table()
    for _ in range(11):
        busy.give(busy.mara, 1)
        assert CARD in drawn(busy.client(busy.mara).get(busy.url("home")))
    assert CARD not in drawn(home())


@pytest.mark.parametrize(
    "change", [{"name": "The Silk Road"}, {"time_zone": "Asia/Tokyo"}, {"display_token": "new"}]
)
def test_a_change_to_any_of_the_campaigns_settings_draws_it_again(table, home, change):
    assert CARD not in drawn(home())
    Campaign.objects.update(**change)
    assert CARD in drawn(home())
