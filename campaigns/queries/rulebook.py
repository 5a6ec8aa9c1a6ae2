"""A campaign's tables and rulings in words, as Settings and the Rules page show them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar
from uuid import UUID

from campaigns import registry
from campaigns.ledger import changes
from campaigns.ledger.events import RULES_ADD, RULES_EDIT, RULES_RETURN
from campaigns.models import AnyHolder, AwardReason, Campaign, Currency, Event, Moment, SpendOption
from campaigns.models.currencies import Line
from campaigns.queries import balances
from campaigns.queries.house_rules import names_in, with_tables
from campaigns.queries.moments import own_amounts, usual_amount
from campaigns.registry.game_system import WhileOff
from rules import currency_limits, economy_words
from rules import currency_words as words
from rules.economy_words import Names
from rules.rulings import SETTINGS, Setting
from rules.systems import System

_Rule = TypeVar("_Rule", Currency, AwardReason, SpendOption, Moment)


@dataclass(frozen=True)
class Row:
    line: Line
    notes: str
    figure: str = ""


@dataclass(frozen=True)
class Table:
    rows: list[Row]

    @property
    def in_use(self) -> list[Row]:
        return [row for row in self.rows if not row.line.retired]

    @property
    def retired(self) -> list[Row]:
        return [row for row in self.rows if row.line.retired]


@dataclass(frozen=True)
class Tables:
    currency: Currency
    about: str
    reasons: Table
    options: Table
    steps: Sequence[str] = ()


@dataclass(frozen=True)
class Ruling:
    setting: Setting
    value: str


@dataclass(frozen=True)
class Section:
    system: System
    is_on: bool
    rulings: list[Ruling]


def sections(campaign: Campaign) -> list[Section]:
    return [
        Section(
            system,
            campaign.uses(system),
            [
                Ruling(setting, setting.describe(getattr(campaign.rulings, setting.key)))
                for setting in SETTINGS
                if setting.system == system
            ],
        )
        for system in registry.switches()
    ]


def currencies(campaign: Campaign) -> Table:
    """Those of a system that is off are left out, and retired ones kept."""
    kept = _kept(campaign, campaign.currencies.all(), currency_limits.MAX_CURRENCIES)
    shown = (each for each in kept if each.system in ("", *campaign.systems))
    return Table([Row(each, next(words.about_currency(each.rule))) for each in shown])


def moments(campaign: Campaign) -> list[tuple[Moment, str]]:
    """Each with when it comes. Retired ones are last."""
    kept = _kept(campaign, campaign.moments.all(), currency_limits.MAX_MOMENTS)
    rows = sorted(kept, key=lambda moment: moment.retired)
    return [(moment, economy_words.moment(moment.rule)) for moment in rows]


def tables_in_use(campaign: Campaign) -> list[Tables]:
    """Without the options that belong to a system which is off."""
    names = names_in(campaign)
    return [
        _tables(
            currency,
            currency.reasons.all(),
            [option for option in currency.options.all() if option.is_used_in(campaign)],
            names,
        )
        for currency in with_tables(Currency.objects.in_use(campaign))
    ]


def tables_of(currency: Currency) -> Tables:
    campaign = currency.campaign
    reasons = _kept(campaign, currency.reasons.all(), currency_limits.MAX_REASONS)
    options = _kept(campaign, currency.options.all(), currency_limits.MAX_OPTIONS)
    return _tables(currency, reasons, options, names_in(campaign).unveiled())


def own_amounts_of(currency: Currency) -> list[tuple[AnyHolder, int | None]]:
    """Each holder's, if a step uses them. None is the usual amount."""
    if usual_amount(currency) is None:
        return []
    own = own_amounts([currency])
    holders = balances.holders(currency.campaign, currency)
    return [(holder, own.get((currency.pk, holder.pk))) for holder in holders]


def _kept(campaign: Campaign, rows: Iterable[_Rule], most: int) -> list[_Rule]:
    """Without those whose making was undone, unless a full table leaves no room for a new one."""
    rows = list(rows)
    if len(rows) >= most or not any(row.retired for row in rows):
        return rows
    undone = _rows_edited_by(campaign.events.filter(action=RULES_ADD, reversal__isnull=False))
    revived = campaign.events.standing().filter(action__in=(RULES_RETURN, RULES_EDIT))
    gone = undone and undone - _rows_edited_by(revived)
    return [row for row in rows if not (row.retired and row.pk in gone)]


def _rows_edited_by(events: Iterable[Event]) -> set[UUID]:
    return {change.row_id for event in events for change in changes.kept_in(event)}


def _tables(
    currency: Currency, earned: Iterable[AwardReason], sold: Iterable[SpendOption], names: Names
) -> Tables:
    reasons = [
        Row(each, " · ".join(words.about_reason(each.rule, names)), words.worth(each.rule))
        for each in earned
    ]
    options = [Row(each, " · ".join(_about(each, names)), words.price(each.rule)) for each in sold]
    about = " ".join(words.about_holding(currency.rule, names))
    steps = list(words.about_steps(currency.rule, names))
    return Tables(currency, about, Table(reasons), Table(options), steps)


def _about(option: SpendOption, names: Names) -> Iterator[str]:
    yield from words.about_option(option.rule, names)
    needed = registry.switch_needed(option.effect, WhileOff.HIDDEN)
    if needed and not option.currency.campaign.uses(needed):
        yield f"Hidden until you switch on {needed.label}"
