"""Small economies for the tests of moments, starting amounts and limits."""

from dataclasses import replace

from campaigns.actions import characters
from campaigns.actions.moments import mark_moment
from rules import house_rules
from rules.currency import CurrencyRule
from rules.moments import MomentRule
from tests.table import Table, by

SCENE = MomentRule(slug="scene", name="New scene")


def luck(*steps, **settings):
    return CurrencyRule(slug="luck", name="Luck", steps=steps, **settings)


def playing(*currencies, moments=(SCENE,), time_zone="UTC"):
    """A table with these currencies, and every game system off."""
    standard = house_rules.standard()
    all_of_them = (*standard.currencies, *currencies)
    rules = replace(standard, systems=frozenset(), currencies=all_of_them, moments=moments)
    return Table(rules, time_zone=time_zone)


def mark(table, slug="scene", **choices):
    (event,) = mark_moment(by(table.gm), table.campaign.moments.get(slug=slug), **choices).events
    return event


def shared(table, slug):
    holder = table.campaign.shared_holders.get(kind=table.currency(slug).held_by)
    return table.balance(holder, slug)


def with_characters(table, slug, players):
    """Gives each a character, and returns whichever of the two holds that currency."""
    made = [characters.create_character(by(each), each, name=f"{each}'s hero") for each in players]
    heroes = [table.campaign.characters.get(pk=receipt.made) for receipt in made]
    return heroes if table.currency(slug).is_held_by_characters else players
