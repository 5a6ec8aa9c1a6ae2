"""The prices and amounts that forms show, and carry for their actions to check."""

from campaigns.models import AnyHolder, Campaign, Currency, SpendOption
from campaigns.queries.balances import held_by
from rules import currency as rules
from rules import fortune
from rules.currency import Effect, Pricing
from rules.words import moved


def asking_price(holder: AnyHolder, option: SpendOption) -> int | None:
    """What a form says that the option costs. None, if the buyer names the price."""
    if option.pricing == Pricing.RANGE:
        return None
    held = held_by(holder, option.currency) if option.pricing == Pricing.ALL else 0
    return rules.price(option.rule, held=held)


def award_amounts(currency: Currency) -> dict[str, int]:
    """What each award gives if no amount is typed, by its id."""
    return {str(reason.pk): reason.low for reason in currency.reasons.filter(retired=False)}


def preview(currency: Currency, held: int, price: int) -> str:
    """`17 → 12, Score 5 → 4`."""
    return moved(held, held - price) + score_change(currency, held, price)


def score_change(currency: Currency, held: int, price: int) -> str:
    if not currency.pyramid:
        return ""
    before, after = fortune.score(held), fortune.score(held - price)
    return f", Score stays {before}" if before == after else f", Score {moved(before, after)}"


def is_limited(option: SpendOption, campaign: Campaign) -> bool:
    """Whether the Score limits what one player pays toward it."""
    effect = Effect(option.effect)
    return option.currency.pyramid and fortune.score_applies(effect, campaign.rulings)


def most_payable(option: SpendOption, campaign: Campaign, held: int) -> int:
    return fortune.score(held) if is_limited(option, campaign) else max(0, held)
