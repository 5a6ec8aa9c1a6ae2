"""Rules files and archives carry every economy, and old files mean what they meant."""

from dataclasses import replace

import pytest

from campaigns import demo
from campaigns.actions import corrections
from campaigns.actions.rules_files import RulesWouldChange, load_rules_as_shown
from campaigns.queries.house_rules import rules_of
from rules import agreement, house_rules
from rules import currency_limits as limits
from rules import economy_checks as checks
from rules.currency import MAX_AMOUNT, CurrencyRule, OptionRule, Payout, ReasonRule
from rules.errors import BadInput
from rules.moments import MomentRule, Step
from rules.names import MAX_NAME
from rules.packs import packs, rules_with
from tests.files.archive.portrait import copy_of, portrait
from tests.table import Table, by

WEEK = MomentRule(slug="week", name="Payday", every="week", weekday="friday", hour=18)
VERSION_1 = """
version = 1
[[currencies]]
slug = "luck"
name = "Luck"
cap = 4
refill = "set"
refill_amount = 3
lapses = true
[[currencies.options]]
slug = "nudge"
name = "Nudge"
price = 1
"""


def load(table, rules, *confirmed):
    ask = by(table.gm).confirming(*confirmed)
    return load_rules_as_shown(ask, **vars(rules) | {"systems": sorted(rules.systems)})


def now(table):
    table.campaign.refresh_from_db()
    return rules_of(table.campaign)


def test_every_pack_goes_through_a_file_into_a_running_campaign_and_out_again(table):
    rules = rules_with(packs())
    text = house_rules.dump(replace(rules, moments=(WEEK, *rules.moments)))
    load(table, house_rules.load(text), "rules_would_change")
    assert house_rules.dump(now(table)) == text
    assert table.campaign.moments.get(slug="week").next_at.weekday() == 4
    assert load(table, house_rules.load(text)).events == []


def test_a_files_moments_are_shown_first_and_can_be_undone(db):
    table = Table(rules_with(["momentum"]))
    before = now(table)
    scene, _ = before.moments
    changed = replace(rules_with([]), moments=(WEEK, replace(scene, name="Cut", every="day")))
    with pytest.raises(RulesWouldChange) as asked:
        load(table, changed)
    changes = asked.value.changes
    assert [what for what, _ in changes.added] == ["Moments: Payday"]
    assert changes.changed[0].how.startswith("End of scene → Cut; When the GM marks it → ")
    assert changes.retired[-1].what == "Moments: New adventure"

    receipt = load(table, changed, *asked.value.answers)
    assert now(table).moments[:2] == changed.moments
    corrections.undo_batch(by(table.gm), receipt.batch)
    assert tuple(each for each in now(table).moments if not each.retired) == before.moments
    assert now(table).currencies == before.currencies


def test_a_version_1_file_and_the_released_presets_mean_what_they_meant(db):
    rules = house_rules.load(VERSION_1)
    for currency in (*rules.currencies, *house_rules.economies().values()):
        lines = (currency, *currency.reasons, *currency.options)
        assert not any(getattr(line, "limit", 0) or getattr(line, "payouts", ()) for line in lines)
        assert not any((currency.steps, currency.start, currency.secret, currency.is_shared))
    table = Table(rules)
    table.give(table.mara, 4, "luck")
    table.give(table.mara, 16)
    session = table.start()
    table.spend(table.mara, "nudge")
    assert table.spend(table.mara, "reroll").summary == "16 → 11 Player Points"
    assert table.balance(table.mara, "luck") == 2
    table.post(session)
    assert table.balance(table.mara, "luck") == 0


@pytest.mark.exhaustive
def test_an_archive_carries_a_lived_in_economy(db):
    original = demo.play_packs(["fate-points", "treasury", "hope-and-fear"])
    copy = copy_of(original)
    assert portrait(copy) == portrait(original)
    assert rules_of(copy) == rules_of(original)


@pytest.mark.parametrize(
    ("rows", "damage", "words"),
    [
        ("options", {"payouts": [{"currency": "lost", "to": "gm"}]}, "no currency “lost”"),
        ("options", {"payouts": [{"currency": "dark", "to": "party"}]}, "cannot be paid to"),
        ("options", {"payouts": ["dark"]}, "Must be a table"),
        ("reasons", {"limit_per": "eon"}, "no moment “eon”"),
        ("currencies", {"steps": [{"at": "eon", "does": "set"}]}, "no moment “eon”"),
        ("currencies", {"levels": [0, "many"]}, "levels"),
    ],
)
def test_an_archive_whose_rules_disagree_is_refused(db, rows, damage, words):
    table = Table(rules_with(["destiny"]))
    getattr(table.campaign, rows).update(**damage)
    with pytest.raises(BadInput, match=f"This archive is damaged.*{words}"):
        copy_of(table.campaign)


def longest_rules():
    """Every list is full, and all text is as long as it can be, in letters that TOML doubles."""

    def named(number, slug=None):
        return {"slug": slug or f"{number:0{limits.MAX_SLUG}}", "name": '"' * MAX_NAME}

    first, most = named(3)["slug"], MAX_AMOUNT
    lines = limits.MAX_CURRENCIES * (1 + limits.MAX_REASONS + limits.MAX_OPTIONS)
    described = {"description": '"' * (checks.MAX_DESCRIBED // lines), "retired": True}
    limited = {"limit": 1000, "limit_per": first, "limit_for": "table", **described}
    limited["limit_group"] = '"' * MAX_NAME
    award = {"low": most, "high": most, "heading": '"' * limits.MAX_HEADING, "repeatable": True}
    award |= {"rarity": "one-player", "started_by": "bargain", "refusal_price": most}
    option = {"pricing": "range", "price": most, "max_price": most, "effect": "raise-skill"}
    option |= {"gain": "10d10", "approval": True, "quoted": True}
    option["payouts"] = (Payout(currency=first, to="everyone", amount=most),) * checks.MAX_PAYOUTS
    tables = {
        "reasons": tuple(
            ReasonRule(**named(n), **award, **limited) for n in range(limits.MAX_REASONS)
        ),
        "options": tuple(
            OptionRule(**named(n), **option, **limited) for n in range(limits.MAX_OPTIONS)
        ),
        "steps": (Step(at=first, does="top-up", amount=most, own=True),) * checks.MAX_STEPS,
        "levels": (0, *range(most - checks.MAX_LEVELS + 1, most)),
        **described,
    }
    standard = house_rules.standard()
    own = (CurrencyRule(**named(n), **tables) for n in range(3, limits.MAX_CURRENCIES))
    currencies = (*(replace(each, **tables) for each in standard.currencies), *own)
    moments = tuple(MomentRule(**named(n)) for n in range(limits.MAX_MOMENTS))
    return replace(standard, currencies=currencies, moments=moments)


@pytest.mark.exhaustive
def test_a_campaign_at_every_limit_can_load_its_own_rules_file():
    rules = longest_rules()
    assert house_rules.load(house_rules.dump(rules)) == rules


def test_one_description_too_many_is_refused_as_it_is_typed():
    rules = longest_rules()
    wordy = replace(rules.currencies[0], description="x" * limits.MAX_DESCRIPTION)
    with pytest.raises(BadInput, match="and the limit is 400,000"):
        agreement.check_line(rules, wordy.slug, wordy)
