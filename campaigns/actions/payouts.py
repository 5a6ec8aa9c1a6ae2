"""The paying side of a purchase. It adds to the purchase's event, so one undo takes back both."""

from campaigns.actions import awards, guards
from campaigns.actions.purchases import Purchase
from campaigns.ledger.books import Books
from campaigns.ledger.errors import ShownFirst
from campaigns.models import AnyHolder, Character, Currency, Holder, SpendOption, player_of
from campaigns.queries import balances, movements, payouts
from campaigns.queries.holders import Present, keeper
from campaigns.queries.payouts import Payment
from campaigns.queries.seating import usual_characters
from campaigns.queries.viewer import Viewer
from rules.currency import PaidTo
from rules.errors import BadInput, Refusal
from rules.words import amount_of


class NobodyToPay(Refusal):
    code = "nobody_to_pay"


class PastTheCap(ShownFirst):
    code = "past_the_cap"
    answer = "Pay it anyway"


class PayoutChanged(ShownFirst):
    code = "payout_changed"


def pay_out(purchase: Purchase) -> None:
    if not purchase.option.payouts:
        return
    books, draft = purchase.books, purchase.draft
    charged = len(draft.entries)
    for payment in payouts.payments(purchase.option, Currency.objects.in_use(books.campaign)):
        payees = _payees(purchase, payment)
        books.load(payees)
        for payee in payees:
            _pay(purchase, payment, payee)
    paid = movements.in_words(draft.entries[charged:], about=draft.event)
    draft.event.summary = ", ".join(filter(None, [draft.event.summary, paid]))


def check_shown(books: Books, option: SpendOption, price: int) -> None:
    """Asks, if the page said that it pays something else. What is secret was never shown."""
    shown = books.ask.shown.get("pays")
    if books.actor and shown is not None and (shown or option.payouts):
        pays = payouts.in_words(option, Viewer(books.actor).currencies, price)
        if pays != shown:
            was, now = (
                str(words or "Pays nothing").removeprefix("Pays ") for words in (shown, pays)
            )
            books.confirm(PayoutChanged(f"“{option}” now pays {now}. You were shown {was}."))


def _pay(purchase: Purchase, payment: Payment, payee: AnyHolder) -> None:
    """A cap takes the excess. Where paying is the point of the purchase, the buyer is asked."""
    currency = payment.currency
    purse = guards.purse_in_play(purchase.books, payee, currency)
    lost = awards.earn(purchase.draft, purse, currency, payment.amount or purchase.price)
    if lost and payment.to not in (PaidTo.GM, PaidTo.EVERYONE):
        most = amount_of(currency.cap or 0, currency)
        words = f"{payee} can hold {most}, so {lost:,} would be lost."
        purchase.books.confirm(PastTheCap(words))


def _payees(purchase: Purchase, payment: Payment) -> list[AnyHolder]:
    currency = payment.currency
    match payment.to:
        case PaidTo.BUYER:
            return [_as_holder_of(currency, purchase.holder, purchase)]
        case PaidTo.OTHER:
            return [_chosen_other(purchase, currency)]
        case PaidTo.EVERYONE:
            return _everyone(purchase, currency)
        case _:
            return [keeper(currency, purchase.holder)]


def _as_holder_of(currency: Currency, holder: Holder, purchase: Purchase) -> Holder:
    """The player, or the character that they play tonight or usually."""
    if not currency.is_held_by_characters:
        return player_of(holder)
    if isinstance(holder, Character):
        return holder
    here = Present.at(purchase.books.campaign, purchase.books.session).characters
    tonight = next((each for each in here if each.player_id == holder.pk), None)
    if character := tonight or usual_characters([holder]).get(holder.pk):
        return character
    raise NobodyToPay(f"{currency} goes to a character, and {holder} has none in play.")


def _chosen_other(purchase: Purchase, currency: Currency) -> Holder:
    if not (chosen := purchase.text(payouts.TO)):
        raise BadInput(f"Choose who gets the {currency}.")
    (other,) = _find(purchase, currency, [chosen])
    if player_of(other) == player_of(purchase.holder):
        raise BadInput(f"“{purchase.option}” pays another player, never yourself.")
    other = _as_holder_of(currency, other, purchase)
    purchase.pin(payouts.TO, other)
    if not purchase.title.endswith(f"(to {other})"):
        purchase.describe(f"to {other}")
    return other


def _everyone(purchase: Purchase, currency: Currency) -> list[AnyHolder]:
    books = purchase.books
    if books.session is None and (chosen := purchase.text(payouts.AMONG).split()):
        named = _find(purchase, currency, chosen)
        return list(dict.fromkeys(_as_holder_of(currency, each, purchase) for each in named))
    if present := Present.at(books.campaign, books.session).holders_of(currency):
        return present
    raise NobodyToPay(f"Nobody who is present can hold {currency}.")


def _find(purchase: Purchase, currency: Currency, ids: list[str]) -> list[Holder]:
    campaign = purchase.books.campaign
    everybody: list[Holder] = [*campaign.players.seated(), *balances.characters(campaign)]
    known = {str(each.pk): each for each in everybody}
    if not known.keys() >= set(ids):
        raise BadInput(f"Whoever was chosen to get the {currency} is not in play. Choose again.")
    return [known[pk] for pk in ids]
