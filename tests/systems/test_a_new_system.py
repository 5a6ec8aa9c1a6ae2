"""The manual's example, dropped among the rooms as one file, with no core file touched."""

import sys
from importlib import import_module, reload
from pathlib import Path

import pytest
from django.core.management import call_command
from django.urls import clear_url_caches

from campaigns import registry, systems
from campaigns.actions import house_rules, sessions, settings
from campaigns.queries.house_rules import rules_of
from rules import house_rules as rules_file
from rules import open_enum, rule_changes
from rules.currency import Effect, OptionRule
from rules.systems import System
from tests.files.archive.portrait import copy_of, portrait
from tests.installs import ROOT
from tests.table import by

TOY = Path(__file__).parent / "toy"


def start_again():
    """What a restart does."""
    registry.discover()
    for module in ("api.v1", "views.urls", "site.urls"):
        reload(import_module(f"campaigns.{module}"))
    clear_url_caches()


@pytest.fixture(autouse=True)
def _installed():
    systems.__path__.append(str(TOY))
    start_again()
    yield
    systems.__path__.remove(str(TOY))
    del sys.modules["campaigns.systems.grudges"]
    open_enum._DECLARED.clear()
    start_again()


@pytest.fixture
def night(table):
    table.client(table.gm).post(table.url("switch-on", "grudges"))
    return table.start()


def grudges(table):
    return table.count(table.mara, "grudges")


def test_it_shows_only_while_it_is_switched_on(table, night):
    browser, pages = table.client(table.mara), ("home", "table", "rules")
    browser.post(table.url("hold-grudge"))
    home, tonight, rules = (browser.get(table.url(page)).text for page in pages)
    assert "Grudges: 1" in home
    assert "Grudges: 1" in tonight
    assert "One grudge is forgiven" in rules
    settings.switch_off(by(table.gm), System("grudges"))
    assert not any("rudge" in browser.get(table.url(page)).text for page in ("home", "rules"))
    assert browser.post(table.url("hold-grudge")).status_code == 422


def test_the_api_holds_one_and_undoes_it(table, night, mara):
    (event,) = mara.do("grudges")["events"]
    assert (event["action"], grudges(table)) == ("grudge.hold", 1)
    assert "grudges" in mara.get("").json()["systems"]
    mara.do(f"events/{event['id']}/undo")
    assert grudges(table) == 0


def test_its_effect_can_be_sold_and_needs_no_migration(table, night):
    rule = OptionRule(slug="spite", name="Spite", price=2, effect=Effect("grudge"))
    house_rules.add_line(by(table.gm), table.currency(), rule=rule)
    table.give(table.mara, 2)
    bought = table.spend(table.mara, "spite")
    assert (grudges(table), table.balance(table.mara)) == (1, 0)
    table.undo(bought)
    assert (grudges(table), table.balance(table.mara)) == (0, 2)
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)


def test_an_undo_takes_along_what_the_sessions_end_did(table, night, mara):
    mara.do("grudges")
    sessions.close_session(by(table.gm), night)
    assert grudges(table) == 0
    undone = table.undo(table.campaign.events.get(action="grudge.hold"), "rests_on").events
    assert [event.reverses.action for event in undone] == ["grudge.forgive", "grudge.hold"]


def test_an_archive_and_a_rules_file_carry_it(table, night, mara):
    mara.do("grudges")
    table.campaign.refresh_from_db()
    copy = copy_of(table.campaign)
    assert portrait(copy) == portrait(table.campaign)
    assert copy.accounts.get(kind="grudges").balance == 1
    assert "grudges" in rules_file.load(rules_file.dump(rules_of(copy))).systems


def test_a_rules_file_that_names_no_systems_still_means_the_released_nine():
    assert len(rules_file.load("").systems) == 9
    assert "grudges" not in rules_file.load("").systems


def test_the_manual_shows_this_very_file():
    manual = (ROOT / "docs" / "adding-a-system.md").read_text(encoding="utf-8")
    assert (TOY / "grudges.py").read_text(encoding="utf-8") in manual


def test_the_preview_of_a_rules_file_says_that_it_would_be_switched_off(table, night):
    table.campaign.refresh_from_db()
    changes = rule_changes.between(rules_of(table.campaign), rules_file.standard())
    assert changes.changed == [("Switched off", "Grudges")]
