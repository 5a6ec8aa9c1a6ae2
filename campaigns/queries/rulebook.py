"""A campaign's tables and rulings in words, as Settings and the Rules page show them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from campaigns import registry
from campaigns.models import Campaign, Currency, SpendOption
from campaigns.models.currencies import Line
from campaigns.queries.house_rules import with_tables
from campaigns.registry.game_system import WhileOff
from rules import currency_words as words
from rules.rulings import SETTINGS, Setting
from rules.systems import System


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
    shown = campaign.currencies.filter(system__in=["", *campaign.systems])
    return Table([Row(each, next(words.about_currency(each.rule))) for each in shown])


def tables_in_use(campaign: Campaign) -> list[Tables]:
    """Without the options that belong to a system which is off."""
    return [
        _tables(currency, [each for each in currency.options.all() if each.is_used_in(campaign)])
        for currency in with_tables(Currency.objects.in_use(campaign))
    ]


def tables_of(currency: Currency) -> Tables:
    return _tables(currency, currency.options.all())


def _tables(currency: Currency, sold: Iterable[SpendOption]) -> Tables:
    reasons = [
        Row(each, " · ".join(words.about_reason(each.rule)), words.amount(each.rule))
        for each in currency.reasons.all()
    ]
    options = [Row(each, " · ".join(_about(each)), words.price(each.rule)) for each in sold]
    about = " ".join(words.about_currency(currency.rule))
    return Tables(currency, about, Table(reasons), Table(options))


def _about(option: SpendOption) -> Iterator[str]:
    yield from words.about_option(option.rule)
    needed = registry.switch_needed(option.effect, WhileOff.HIDDEN)
    if needed and not option.currency.campaign.uses(needed):
        yield f"Hidden until you switch on {needed.label}"
