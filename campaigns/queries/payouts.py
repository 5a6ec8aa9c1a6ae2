"""What an option pays besides charging, and whom it can pay."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.models import Currency, Holder, SpendOption, player_of
from campaigns.queries import balances
from rules.currency import PaidTo, Pricing
from rules.words import amount_of, listed

# The buyer's choices: one holder's id, and the ids of several with a space between them.
TO = "to"
AMONG = "among"

_WHOM = {
    PaidTo.BUYER: "you",
    PaidTo.OTHER: "another player",
    PaidTo.EVERYONE: "everyone present",
    PaidTo.PARTY: "the party",
    PaidTo.GM: "the GM",
}


@dataclass(frozen=True)
class Payment:
    """One of an option's payouts, with its currency. An `amount` of 0 is as much as was paid."""

    currency: Currency
    to: PaidTo
    amount: int


def payments(option: SpendOption, currencies: Iterable[Currency]) -> list[Payment]:
    """Those in these currencies: so for a viewer's, none that is secret or retired."""
    if not option.payouts:
        return []
    by_slug = {currency.slug: currency for currency in currencies}
    return [
        Payment(by_slug[payout.currency], payout.to, payout.amount)
        for payout in option.rule.payouts
        if payout.currency in by_slug
    ]


def in_words(option: SpendOption, currencies: Iterable[Currency], price: int) -> str:
    """`Pays 1 Threat to the GM`."""
    parts = [
        f"{amount_of(each.amount or price, each.currency)} to {_WHOM[each.to]}"
        if each.amount or option.pricing != Pricing.RANGE
        else f"as much {each.currency} to {_WHOM[each.to]}"
        for each in payments(option, currencies)
    ]
    return f"Pays {listed(parts)}" if parts else ""


def pays(option: SpendOption, to: PaidTo) -> bool:
    return any(payout["to"] == to for payout in option.payouts)


def others(buyer: Holder, currency: Currency) -> list[Holder]:
    """Whom the buyer may choose: never themselves, nor another character of their own."""
    own = player_of(buyer)
    return [each for each in balances.holders(buyer.campaign, currency) if player_of(each) != own]
