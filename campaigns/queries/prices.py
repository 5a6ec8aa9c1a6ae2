"""The prices and amounts that forms show, and carry for their actions to check."""

from campaigns.models import Currency, Holder, SpendOption
from campaigns.queries.assistance import held_by
from rules import currency as rules
from rules.currency import Pricing


def asking_price(holder: Holder, option: SpendOption) -> int | None:
    """What a form says that the option costs. None, if the buyer names the price."""
    if option.pricing == Pricing.RANGE:
        return None
    held = held_by(holder, option.currency) if option.pricing == Pricing.ALL else 0
    return rules.price(option.rule, held=held)


def award_amounts(currency: Currency) -> dict[str, int]:
    """What each award gives if no amount is typed, by its id."""
    return {str(reason.pk): reason.low for reason in currency.reasons.filter(retired=False)}
