"""The campaign's own settings: its name, systems and rulings, one at a time or from a file."""

from collections.abc import Collection, Sequence
from typing import Any

from campaigns.actions import access, house_rules, moment_rules
from campaigns.actions.campaigns import check_time_zone, columns_of
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.edits import Editable
from campaigns.ledger.events import (
    RULES_MOVE,
    SETTINGS_NAME,
    SETTINGS_RULINGS,
    SETTINGS_SYSTEMS,
    SETTINGS_ZONE,
)
from campaigns.ledger.recording import action
from campaigns.models import Currency
from campaigns.models.currencies import Line
from campaigns.queries.house_rules import rules_of
from rules import agreement, keys, names
from rules.currency import CurrencyRule, OptionRule, ReasonRule
from rules.currency_limits import check_currencies, check_moments
from rules.house_rules import HouseRules
from rules.moments import MomentRule
from rules.rulings import SETTINGS, Rulings, Value
from rules.systems import System
from rules.words import listed


def _name_and_zone(ask: Ask, _: None) -> list[Editable]:
    return [
        Editable("name", "Name", ask.campaign.name),
        Editable("time_zone", "Time zone", ask.campaign.time_zone),
    ]


@action(access.gm, name="edit_campaign", edits=_name_and_zone)
def edit_campaign(books: Books, *, name: str, time_zone: str) -> None:
    campaign, name = books.campaign, names.name(name, "The campaign's name")
    check_time_zone(time_zone)
    if name != campaign.name:
        draft = books.record(SETTINGS_NAME, f"Renamed the campaign to {name}")
        draft.change(campaign, name=name)
    if time_zone != campaign.time_zone:
        draft = books.record(SETTINGS_ZONE, f"Set the time zone to {time_zone}")
        draft.change(campaign, time_zone=time_zone)


@action(access.gm, name="switch_on")
def switch_on(books: Books, system: System) -> None:
    _use(books, {*books.campaign.systems, system})


@action(access.gm, name="switch_off")
def switch_off(books: Books, system: System) -> None:
    _use(books, set(books.campaign.systems) - {system})


def _its_value(ask: Ask, key: str) -> list[Editable]:
    return [
        Editable("value", setting.label, getattr(ask.campaign.rulings, key), setting.describe)
        for setting in SETTINGS
        if setting.key == key
    ]


@action(access.gm, name="set_ruling", edits=_its_value)
def set_ruling(books: Books, key: str, *, value: Value) -> None:
    _rule(books, Rulings.from_mapping(books.campaign.chosen_rulings | {key: value}))


@action(access.gm, name="load_rules")
def load_rules(
    books: Books,
    *,
    systems: list[System],
    rulings: Rulings,
    currencies: Sequence[CurrencyRule],
    moments: Sequence[MomentRule] = (),
) -> None:
    """Makes the campaign play by a rules file. Lines are matched by slug; others are retired."""
    play_by(books, HouseRules(frozenset(systems), rulings, tuple(currencies), tuple(moments)))


def play_by(books: Books, rules: HouseRules) -> None:
    _use(books, rules.systems)
    _rule(books, rules.rulings)
    _load_moments(books, rules.moments)
    known = {currency.slug: currency for currency in books.campaign.currencies.all()}
    for position, rule in enumerate(rules.currencies):
        if currency := known.get(rule.slug):
            house_rules.revise(books, currency, house_rules.values_of(rule))
            _load_table(books, currency, list(currency.reasons.all()), rule.reasons)
            _load_table(books, currency, list(currency.options.all()), rule.options)
        else:
            known[rule.slug] = house_rules.create_currency(books, rule, position)
    _keep_only(books, known, [rule.slug for rule in rules.currencies])
    loaded = rules_of(books.campaign)
    with keys.at("moments, with this campaign's retired ones"):
        check_moments(loaded.moments)
    with keys.at("currencies, with this campaign's retired lines"):
        check_currencies(loaded.currencies)
    agreement.check_all(loaded)


def _load_moments(books: Books, rules: Sequence[MomentRule]) -> None:
    known = {moment.slug: moment for moment in books.campaign.moments.all()}
    for position, rule in enumerate(rules):
        if moment := known.pop(rule.slug, None):
            moment_rules.revise(books, moment, columns_of(rule) | {"position": position})
        else:
            moment_rules.create(books, rule, position)
    for position, moment in enumerate(known.values(), len(rules)):
        moment_rules.revise(books, moment, {"retired": True, "position": position})


def _load_table(
    books: Books, currency: Currency, lines: list[Line], rules: Sequence[ReasonRule | OptionRule]
) -> None:
    known = {line.slug: line for line in lines}
    for position, rule in enumerate(rules):
        if line := known.get(rule.slug):
            house_rules.revise(books, line, house_rules.values_of(rule))
        else:
            known[rule.slug] = house_rules.create_line(books, currency, rule, position)
    _keep_only(books, known, [rule.slug for rule in rules], currency)


def _keep_only(
    books: Books, known: dict[str, Any], slugs: list[str], of: Currency | None = None
) -> None:
    """Retires the other lines of one table, and puts these in order ahead of them."""
    others = [line for slug, line in known.items() if slug not in slugs]
    for line in others:
        house_rules.revise(books, line, {"retired": True})
    lines = [*(known[slug] for slug in slugs), *others]
    if any(line.position != position for position, line in enumerate(lines)):
        label = f"Reordered a table of {of}" if of else "Reordered the currencies"
        house_rules.arrange(books.record(RULES_MOVE, label, currency=of), lines)


def _use(books: Books, systems: Collection[str]) -> None:
    campaign, known = books.campaign, System.known()
    on = [each.label for each in known if each in systems and not campaign.uses(each)]
    off = [each.label for each in known if each not in systems and campaign.uses(each)]
    said = [f"Switched {way}: {listed(some)}" for way, some in (("on", on), ("off", off)) if some]
    if said:
        draft = books.record(SETTINGS_SYSTEMS, ". ".join(said))
        draft.change(campaign, systems=sorted(map(str, systems)))


def _rule(books: Books, rulings: Rulings) -> None:
    campaign = books.campaign
    said = [
        f"{setting.label}: {setting.describe(value)}"
        for setting in SETTINGS
        if (value := getattr(rulings, setting.key)) != getattr(campaign.rulings, setting.key)
    ]
    if said:
        label = "Changed a ruling" if len(said) == 1 else f"Changed {len(said)} rulings"
        draft = books.record(SETTINGS_RULINGS, label, summary="; ".join(said))
        draft.change(campaign, chosen_rulings=rulings.as_mapping())
