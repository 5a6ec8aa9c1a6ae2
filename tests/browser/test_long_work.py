import pytest
from playwright.sync_api import expect

from campaigns.actions import house_rules
from campaigns.models import Trait
from campaigns.site.heavy import status
from rules.currency import CurrencyRule, ReasonRule
from tests.table import by, claim

DEEDS = tuple(ReasonRule(slug=f"d{n}", name=f"Deed {n}", low=1, high=1) for n in range(40))


@pytest.fixture
def crowd(table):
    return [table.mara, table.jun, *table.seat(*(f"Player {n}" for n in range(24)))]


def test_a_long_sheet_keeps_ticks_through_turns_and_a_reload_and_posts_them(table, crowd, visit):
    for name in ("Gold", "Silver"):
        rule = CurrencyRule(slug=name.lower(), name=name, reasons=DEEDS)
        house_rules.add_currency(by(table.gm), rule)
    url = table.url("sheet", table.start(*crowd))
    gm = visit(table.gm, url)
    gm.set_default_timeout(60_000)
    gm.locator("[aria-label='On time for Mara']").uncheck()
    with gm.expect_navigation():
        gm.locator("[name=turn_to]", has_text="Silver").click()
    gm.locator("[aria-label='Deed 3 for Jun']").check()

    gm.goto(url)
    expect(gm.locator("[aria-label='On time for Mara']")).not_to_be_checked()
    with gm.expect_navigation():
        gm.locator(".post-bar .primary").click()
    assert (table.balance(table.mara), table.balance(table.jun)) == (4, 5)
    assert (table.balance(table.jun, "silver"), table.balance(table.jun, "gold")) == (1, 0)


def test_checks_typed_on_two_pages_are_added_together(table, crowd, visit):
    heroes = [table.character(player, f"Hero {n:02}") for n, player in enumerate(crowd[:11])]
    first, *_, last = Trait.objects.bulk_create(
        Trait(campaign=table.campaign, character=hero, kind="skill", name=f"Skill {n}")
        for hero in heroes
        for n in range(200)
    )
    gm = visit(table.gm, table.url("party-checks"))
    gm.set_default_timeout(60_000)
    gm.locator(f"[name=checks-{first.pk}]").fill("3")
    gm.locator("[name=turn_to]", has_text="Hero 10").click()
    gm.locator(f"[name=checks-{last.pk}]").fill("2")
    with gm.expect_navigation():
        gm.locator("#action-form .primary").click()
    assert (table.count(first, "checks"), table.count(last, "checks")) == (3, 2)


def test_a_slow_download_says_how_far_it_has_come(table, visit):
    gm, person = visit(table.gm, table.url("export")), claim(table.gm).pk
    status.show(person, "Exporting the history: 40%")
    gm.get_by_role("link", name="CSV of the history").click()
    expect(gm.locator(".job-progress")).to_have_text("Exporting the history: 40%")
    status.clear(person)
    expect(gm.locator(".job-progress")).to_have_count(0)
