from campaigns import registry
from campaigns.actions import access, character_effects, effects, guards, proposals
from campaigns.actions.purchases import Choices, Purchase
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.events import REDEEM
from campaigns.ledger.recording import action
from campaigns.ledger.shown import check_figure
from campaigns.models import Account, Character, Holder, Proposal, SpendOption, player_of
from rules import currency as rules
from rules.errors import Refusal

EFFECTS = effects.EFFECTS | character_effects.EFFECTS


class NothingBanked(Refusal):
    code = "nothing_banked"


@action(access.acts_for, name="spend")
def spend(
    books: Books,
    holder: Holder,
    option: SpendOption,
    *,
    points: int | None = None,
    choices: Choices | None = None,
    note: str = "",
) -> Proposal | None:
    """Buys an option, or asks the GM for it. `points` is what is offered for a ranged price."""
    choices = choices or {}
    held = books.purse(holder, option.currency).balance
    price = rules.price(option.rule, held=held, offered=points)
    if option.quoted and not books.ask.is_gm:
        # The GM will name the price, so the request has only to be possible at the lowest.
        price = points = option.price
    if not (option.approval or option.quoted) or books.ask.is_gm:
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


@action(proposals.accepts(Proposal.Kind.PURCHASE), name="approve")
def approve(books: Books, proposal: Proposal) -> None:
    """Charges the quoted price, if the balance still covers it."""
    proposals.resolve(books, proposal, Proposal.Status.ACCEPTED)
    holder = proposal.character or proposal.proposer
    charge(books, holder, proposal.wanted, proposal.price, proposal.choices, proposal.note)
    check_price(books, proposal.wanted, proposal.price)


@action(access.acts_for, name="redeem")
def redeem(books: Books, holder: Holder, option: SpendOption, *, note: str = "") -> None:
    draft = books.record(
        REDEEM, f"Used: {option}", about=holder, option=option, session=books.session, note=note
    )
    draw_from_bank(books, draft, holder, option)


def draw_from_bank(books: Books, event: Draft, holder: Holder, option: SpendOption) -> None:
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


def take_effect(purchase: Purchase) -> None:
    effect = rules.Effect(purchase.option.effect)
    added = registry.spend_effect(effect)
    (added.apply if added else EFFECTS[effect])(purchase)
