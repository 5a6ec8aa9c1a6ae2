import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from campaigns.ledger import audit
from campaigns.models import Campaign, Currency, Trait
from campaigns.queries import balances
from rules import house_rules
from rules.packs import packs, rules_with

EVERYDAY = ("fate-points", "treasury")
EVERY_PACK = [
    pytest.param(slug, marks=() if slug in EVERYDAY else pytest.mark.exhaustive) for slug in packs()
]


def run(*arguments):
    printed = StringIO()
    call_command(*map(str, arguments), stdout=printed)
    return printed.getvalue()


def demo(*flags):
    return Campaign.objects.get(pk=json.loads(run("demo", "--json", *flags))["campaign"])


def in_use(campaign):
    return [currency.slug for currency in Currency.objects.in_use(campaign)]


def test_packs_are_listed_slug_first_without_a_database():
    slugs = [line.split()[0] for line in run("packs").splitlines()]
    assert slugs == list(packs())
    assert len(slugs) == 11


def test_a_campaign_starts_from_its_packs_alone(db):
    run("new_campaign", "Dune", "--pack", "momentum", "--pack", "fate-points", "--pack", "momentum")
    campaign = Campaign.objects.get()
    assert campaign.systems == []
    assert in_use(campaign) == ["momentum", "threat", "fate-points", "gm-fate-points"]
    assert [moment.slug for moment in campaign.moments.all()] == ["scene", "adventure", "scenario"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["new_campaign", "Dune", "--pack", "benies"], "Did you mean bennies"),
        (["demo", "--pack", "chess"], "Choose from: player-points"),
        (["new_campaign", "Dune", "--pack", "pool", "--rules", "x"], "--pack or --rules, not both"),
        (["demo", "--pack", "pool", "--entries", "9"], "--pack or --entries, not both"),
        (["demo", "--rules", "nowhere.toml"], "Cannot read nowhere.toml"),
        (["serve", "--pack", "pool"], "--pack goes with --demo"),
    ],
)
def test_a_wrong_choice_of_rules_is_refused_and_makes_nothing(db, arguments, words):
    with pytest.raises(CommandError, match=words):
        run(*arguments)
    assert not Campaign.objects.exists()


@pytest.mark.parametrize("slug", EVERY_PACK)
def test_each_pack_has_a_lived_in_demo(db, slug):
    campaign, pack = demo("--pack", slug), packs()[slug]

    assert audit.mismatches(campaign) == []
    assert set(campaign.systems) == set(pack.systems)
    assert campaign.players.count() == 6
    assert campaign.characters.values("player").distinct().count() == 5
    assert campaign.sessions.get(status="open").number >= 3
    for rule in pack.currencies:
        entries = campaign.events.filter(entries__account__currency__slug=rule.slug)
        assert entries.filter(entries__amount__gt=0).exists()
        assert not rule.options or campaign.events.filter(option__currency__slug=rule.slug).exists()
    assert pack.systems or not campaign.traits.filter(kind=Trait.Kind.WEAPON).exists()
    assert slug != "fate-points" or campaign.proposals.waiting().get().kind == "bargain"


@pytest.mark.exhaustive
def test_one_demo_can_play_as_many_packs_as_a_campaign_holds(db):
    campaign = demo(*(f"--pack={slug}" for slug in packs()))
    assert len(in_use(campaign)) == 19
    assert audit.mismatches(campaign) == []


def test_a_demo_of_a_rules_file_holds_only_what_the_rules_give(db, tmp_path):
    file = tmp_path / "rules.toml"
    file.write_text(house_rules.dump(rules_with(["bennies"])), encoding="utf-8")
    campaign = demo("--rules", file)

    held = {row.holder.name: row.points for row in balances.everyone(campaign)}
    assert held.pop("The GM") == 5
    assert list(held.values()) == [3] * 5
    assert campaign.sessions.get().is_open


def test_the_manual_lists_every_pack():
    manual = (Path(__file__).parents[2] / "docs" / "economies.md").read_text(encoding="utf-8")
    for slug, pack in packs().items():
        assert f"| {pack.cover.name} | `{slug}` |" in manual
