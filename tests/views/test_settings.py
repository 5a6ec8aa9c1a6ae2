from urllib.parse import unquote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.actions import house_rules as actions
from campaigns.actions import settings
from rules import house_rules
from rules.rulings import SETTINGS
from tests.table import by

CURRENCY = {"held_by": "player", "refill": "none", "cap_at": "earning", "awarded_at": "session"}


@pytest.fixture
def gm(table):
    return table.client(table.gm)


def test_a_player_sees_only_their_own_links(table):
    page = table.client(table.mara).get(table.url("settings")).text
    assert "Your account" in page
    assert "Switch off" not in page


def test_only_the_rulings_of_systems_that_are_on_are_offered(table, gm):
    table.use("confidence")
    page = gm.get(table.url("settings")).text
    offered = {setting.key for setting in SETTINGS if table.url("ruling", setting.key) in page}
    assert offered == {"chapter_refills_confidence", "player_chooses_rest"}
    assert "Notches" not in page


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("joint_benefits", "False", False),
        ("hoarding_minutes", "0", 0),
        ("combat_prompts", "9 3,  6", (3, 6, 9)),
    ],
)
def test_each_kind_of_ruling_is_read_as_typed(table, gm, key, typed, value):
    gm.post(table.url("ruling", key), {"value": typed})
    table.campaign.refresh_from_db()
    assert getattr(table.campaign.rulings, key) == value


def test_a_wrong_value_is_shown_beside_its_field(table, gm):
    typed = CURRENCY | {"name": "Luck", "cap": "3", "refill": "set", "refill_amount": "4"}
    response = gm.post(table.url("add-currency"), typed)
    assert response.context["form"].errors == {
        "refill_amount": ["The refill cannot exceed the cap of 3."]
    }


def test_a_fault_in_a_folded_field_unfolds_it(table, gm):
    typed = {"name": "Might", "price": "5", "pricing": "fixed", "effect": "raise-stat"}
    assert "<details open>" in gm.post(table.url("add-option", table.currency()), typed).text


def test_switching_a_refill_off_drops_its_amount(table, gm):
    actions.add_currency(by(table.gm), house_rules.economies()["bennies"])
    typed = CURRENCY | {"name": "Bennies", "refill_amount": "3"}
    gm.post(table.url("edit-line", table.currency("bennies")), typed)
    assert table.currency("bennies").refill_amount == 0


def test_a_penalty_may_be_typed_from_mild_to_harsh(table, gm):
    typed = {"name": "遅刻", "low": "−1", "high": "-3", "rarity": "any"}
    gm.post(table.url("add-reason", table.currency()), typed)
    reason = table.reason("own")
    assert (reason.name, reason.low, reason.high) == ("遅刻", -3, -1)


def test_every_lines_form_saves_unchanged_as_it_opens(table, gm):
    campaign = table.campaign
    written = campaign.events.count()
    for line in (*campaign.currencies.all(), *campaign.reasons.all()[:8], *campaign.options.all()):
        form = gm.get(url := table.url("edit-line", line)).context["form"]
        shown = {field.name: field.value() for field in form if field.value() not in (None, False)}
        assert gm.post(url, shown).status_code == 302, line
    assert campaign.events.count() == written


def test_the_downloaded_rules_load_into_another_campaign(table, gm):
    settings.edit_campaign(by(table.gm), name='Faerûn/龍 "🎲"', time_zone="UTC")
    actions.add_currency(by(table.gm), house_rules.economies()["bennies"])
    response = gm.get(table.url("rules-file"))
    assert "龍  🎲  rules.toml" in unquote(response["Content-Disposition"])

    other = type(table)(name="Another")
    saved_by_notepad = response.getvalue().decode().replace("\n", "\r\n").encode("utf-16")
    file = SimpleUploadedFile("rules.toml", saved_by_notepad)
    agreed = {"file": file, "confirm": "rules_would_change"}
    other.client(other.gm).post(other.url("load-rules"), agreed)
    assert other.currency("bennies").lapses


@pytest.mark.parametrize(
    ("content", "why"),
    [(b"[rulings]\nrol_over = true", "rulings.rol_over"), (b"%PDF-1.4", "rules file")],
)
def test_a_wrong_rules_file_is_refused_with_its_fault(table, gm, content, why):
    response = gm.post(table.url("load-rules"), {"file": SimpleUploadedFile("r.toml", content)})
    assert response.status_code == 422
    assert why in response.context["form"].errors["file"][0]


@pytest.mark.parametrize("route", ["settings", "rules"])
def test_more_currencies_take_no_more_queries(table, gm, count_queries, route):
    gm.get(table.url(route))
    before = count_queries(lambda: gm.get(table.url(route)))
    for economy in house_rules.economies().values():
        actions.add_currency(by(table.gm), economy)
    assert count_queries(lambda: gm.get(table.url(route))) == before
