from collections import ChainMap
from typing import Any

from campaigns import registry
from campaigns.actions import (
    access,
    character_effects,
    effects,
    guards,
    payouts,
    proposals,
)
from campaigns.actions.purchases import Choices, Purchase
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.events import PLAIN_SPEND, REDEEM
from campaigns.ledger.recording import action
from campaigns.ledger.shown import check_figure
from campaigns.models import (
    Account,
    AnyHolder,
    Character,
    Currency,
    Holder,
    Proposal,
    SharedHolder,
    SpendOption,
    player_of,
)
from campaigns.queries.holders import keeper
from rules import currency as rules
from rules.errors import Refusal, check_range
from rules.words import amount_of, moved

EFFECTS = ChainMap(effects.EFFECTS, character_effects.EFFECTS, registry.effect_steps)


class NothingBanked(Refusal):
    code = "nothing_banked"


@action(access.acts_for, name="spend")
def spend(
    books: Books,
    holder: AnyHolder,
    option: SpendOption,
    *,
    points: int | None = None,
    choices: Choices | None = None,
    note: str = "",
) -> Proposal | None:
    """Buys an option, or asks the GM for it. `points` is what is offered for a ranged price.

    For a shared currency, `holder` is the party or the GM, or else the player who spends for them.
    """
    choices = choices or {}
    owner = keeper(option.currency, holder)
    access.acts_for(books.ask, owner)
    held = books.purse(owner, option.currency).balance
    if isinstance(holder, SharedHolder):
        # The host has no seat, and acts as the campaign's owner.
        holder = books.actor or books.campaign.players.owner()
    price = rules.price(option.rule, held=held, offered=points)
    waits = needs_approval(books.ask, option)
    if option.quoted and waits:
        # The GM will name the price, so the request has only to be possible at the lowest.
        price = points = option.price
    if not waits:
        charge(books, holder, option, price, choices, note)
        check_price(books, option, price, points)
        return None
    with books.rehearsal() as trial:
        asked = charge(trial, holder, option, price, choices, note)
    check_price(books, option, price, points)
    return proposals.propose(
        books,
        Proposal.Kind.QUOTE if option.quoted else Proposal.Kind.PURCHASE,
        asked.title,
        proposer=player_of(holder),
        character=holder if isinstance(holder, Character) else None,
        option=option,
        price=0 if option.quoted else price,
        choices=asked.choices,
        note=note,
    )


def needs_approval(ask: Ask, option: SpendOption) -> bool:
    """Nobody is asked about the GM's own points."""
    is_asked_for = option.approval or option.quoted
    return is_asked_for and not ask.is_gm and option.currency.held_by != rules.HeldBy.GM


@action(proposals.accepts(Proposal.Kind.PURCHASE), name="approve")
def approve(books: Books, proposal: Proposal) -> None:
    """Charges the quoted price, if the balance still covers it."""
    proposals.resolve(books, proposal, Proposal.Status.ACCEPTED)
    holder = proposals.holder_in(proposal)
    charge(books, holder, proposal.wanted, proposal.price, proposal.choices, proposal.note)
    check_price(books, proposal.wanted, proposal.price)


@action(access.acts_for, name="spend_plainly")
def spend_plainly(
    books: Books, holder: AnyHolder, currency: Currency, *, amount: int = 1, note: str = ""
) -> None:
    """On nothing that the rules list, as a chip is tossed back in the bowl."""
    check_range("The amount", amount, 1, rules.MAX_AMOUNT)
    purse = guards.purse_in_play(books, holder, currency)
    rules.check_affordable(str(currency), held=purse.balance, cost=amount)
    spender: dict[str, Any] = (
        {"player": books.actor} if currency.held_by == rules.HeldBy.PARTY else {}
    )
    draft = books.record(
        PLAIN_SPEND,
        f"Spent {amount_of(amount, currency)}",
        about=holder,
        currency=currency,
        session=books.session,
        note=note,
        **spender,
    )
    draft.event.summary = f"{moved(purse.balance, purse.balance - amount)} {currency}"
    draft.add(purse, -amount)


@action(access.acts_for, name="redeem")
def redeem(books: Books, holder: AnyHolder, option: SpendOption, *, note: str = "") -> None:
    draft = books.record(
        REDEEM, f"Used: {option}", about=holder, option=option, session=books.session, note=note
    )
    if isinstance(holder, SharedHolder):
        draft.event.currency = option.currency  # so that a secret one hides it
    draw_from_bank(books, draft, holder, option)


def draw_from_bank(books: Books, event: Draft, holder: AnyHolder, option: SpendOption) -> None:
    draft = event  # scripts may pass it by its released name
    guards.not_retired(holder)
    bank = books.account(holder, Account.Kind.BANKED, option)
    if bank.balance < 1:
        raise NothingBanked(f"{holder} has no “{option}” banked.")
    draft.add(bank, -1)
    draft.event.summary = f"{bank.balance} still banked"


def charge(
    books: Books, holder: Holder, option: SpendOption, price: int, choices: Choices, note: str
) -> Purchase:
    """One event for the price and the effect."""
    purchase = Purchase(books, holder, option, price, choices, note)
    purchase.take(holder, price)
    take_effect(purchase)
    return purchase


def check_price(books: Books, option: SpendOption, price: int, named: int | None = None) -> None:
    """Call it last, so that nobody agrees to a new price only to be refused.

    A price that the buyer `named` is their own, whatever the page said of the range.
    """
    if named != price:
        check_figure(books, "price", price, f"The price of “{option}”")
    payouts.check_shown(books, option, price)


def take_effect(purchase: Purchase) -> None:
    EFFECTS[rules.Effect(purchase.option.effect)](purchase)
    payouts.pay_out(purchase)
