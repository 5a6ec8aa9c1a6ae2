"""A campaign's rules as they stand, and which of them its history has fixed."""

from dataclasses import replace

from django.db.models import QuerySet

from campaigns.models import Campaign, Currency, SpendOption
from campaigns.models.currencies import Line
from rules.economy_words import Names
from rules.house_rules import HouseRules
from rules.systems import System


def rules_of(campaign: Campaign) -> HouseRules:
    currencies = tuple(
        replace(
            currency.rule,
            reasons=tuple(reason.rule for reason in currency.reasons.all()),
            options=tuple(option.rule for option in currency.options.all()),
        )
        for currency in with_tables(campaign.currencies.all())
    )
    systems = frozenset(map(System, campaign.systems))
    moments = tuple(moment.rule for moment in campaign.moments.all())
    return HouseRules(systems, campaign.rulings, currencies, moments)


def names_in(campaign: Campaign) -> Names:
    currencies, moments = campaign.currencies.all(), campaign.moments.all()
    return Names.of((each.rule for each in currencies), (each.rule for each in moments))


def with_tables(currencies: QuerySet[Currency]) -> QuerySet[Currency]:
    return currencies.prefetch_related("reasons", "options")


def fixed_fields(line: Line) -> dict[str, str]:
    """What can no longer change about a line, each with the reason."""
    if isinstance(line, Currency):
        if line.is_built_in:
            why = f"The rules of {line} rest on who holds it and when it is awarded."
            return {"held_by": why, "awarded_at": why}
        if line.accounts.exists():
            whose = line.whose if line.is_shared else f"each {line.held_by}"
            return {"held_by": f"{line} has history, so it stays with {whose}."}
    if isinstance(line, SpendOption) and (line.events.exists() or line.proposals.exists()):
        return {"effect": f"“{line}” has history, so it keeps its effect. Add a new option."}
    return {}
