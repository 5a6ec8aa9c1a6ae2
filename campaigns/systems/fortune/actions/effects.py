"""A Dramatic Bonus and a Providence.

Their choices are `for` (the id of a part or a character), `benefit` (a listed one's slug) and
`words` (the roll, the injury, or a benefit of the player's own). Each may be left out.
"""

from uuid import UUID

from campaigns.actions import guards
from campaigns.actions.purchases import Purchase
from campaigns.ledger.books import Books
from campaigns.models import Holder, Part
from campaigns.models.stories import Beneficiary, character_of
from campaigns.queries.prices import score_change
from campaigns.systems.confidence import actions as confidence
from campaigns.systems.fortune.queries.spends import EASED_INJURY, controls, eased_injuries
from campaigns.systems.stories.actions import stories
from campaigns.systems.stories.queries.forum import FORUM_LINE
from rules import confidence as confidence_rules
from rules import fortune, names
from rules.errors import BadInput, NotAllowed
from rules.fortune import Benefit, Restores
from rules.systems import System
from rules.words import listed, moved


def find_beneficiary(books: Books, holder: Holder, chosen: str) -> Beneficiary:
    """One of the holder's own. Anyone else's needs an offer, which their player can decline."""
    try:
        pk = UUID(chosen)
    except ValueError:
        raise BadInput("Choose the character that it is for.") from None
    campaign = books.campaign
    found = campaign.parts.filter(pk=pk).first() or campaign.characters.filter(pk=pk).first()
    if found is None:
        raise BadInput("That character is not in this campaign.")
    character = character_of(found)
    if not controls(holder, character):
        raise NotAllowed(f"{holder} does not play {character}. Offer them the points instead.")
    guards.not_retired(character)
    return found


def roll_bonus(purchase: Purchase) -> None:
    _place(purchase)
    purchase.describe(f"+{purchase.price:,} on {_words(purchase) or 'a roll'}")
    _report(purchase)


def providence(purchase: Purchase) -> None:
    beneficiary, benefit, words = _place(purchase), _benefit(purchase), _words(purchase)
    if what := ": ".join(filter(None, [benefit.name if benefit else "", words])):
        purchase.describe(what)
    restores = benefit.restores if benefit else Restores.NOTHING
    if restores == Restores.NOTHING:
        _report(purchase)
    elif restores == Restores.INJURY:
        _ease(purchase, beneficiary, words)
        _report(purchase)
    else:
        _report(purchase, _restore(purchase, beneficiary, restores))


def _place(purchase: Purchase) -> Beneficiary | None:
    """Files the spend under its character and its story."""
    if not (chosen := purchase.text("for")):
        return None
    beneficiary = find_beneficiary(purchase.books, purchase.holder, chosen)
    event = purchase.draft.event
    event.character = character_of(beneficiary)
    if isinstance(beneficiary, Part):
        event.chapter = stories.chapter_of(beneficiary)
    return beneficiary


def _words(purchase: Purchase) -> str:
    typed = purchase.text("words")
    return purchase.books.keep_apart(names.name(typed, "What it is for")) if typed.strip() else ""


def _benefit(purchase: Purchase) -> Benefit | None:
    if not (slug := purchase.text("benefit")):
        return None
    for benefit in fortune.BENEFITS.get(purchase.option.slug, ()):
        if benefit.slug == slug:
            return benefit
    raise BadInput(f"That is not a listed benefit of {purchase.option}. Put it in your own words.")


def _ease(purchase: Purchase, beneficiary: Beneficiary | None, injury: str) -> None:
    if beneficiary is None or not injury:
        raise BadInput("Name the injury and who has it, since each can be eased only once.")
    eased = eased_injuries(character_of(beneficiary))
    fortune.check_easing(injury, [event.details[EASED_INJURY] for event in eased])
    purchase.draft.event.details[EASED_INJURY] = injury


def _restore(purchase: Purchase, part: Beneficiary | None, restores: Restores) -> str:
    books = purchase.books
    if not books.campaign.uses(System.CONFIDENCE):
        # The table keeps these on paper, so the spend is the whole record.
        return ""
    if not isinstance(part, Part):
        raise BadInput(
            "Choose a character in a running story: Confidence and Fatigue are kept there."
        )
    before = confidence.standing(books, part)
    if restores == Restores.CONFIDENCE:
        confidence_rules.check_regain(score=before.score, held=before.held)
        recovery = confidence_rules.Recovery(confidence=1, fatigue=0)
    else:
        confidence_rules.check_fatigued(before.fatigue)
        recovery = confidence_rules.Recovery(confidence=0, fatigue=1)
    return confidence.recover(books, purchase.draft, part, recovery)


def report_payments(purchase: Purchase) -> None:
    """Says what each payer has left. It names them unless the buyer paid alone."""
    currency, payments = purchase.option.currency, _payments(purchase)
    is_alone = [payer for payer, _, _ in payments] == [purchase.holder]
    purchase.draft.event.summary = "; ".join(
        f"{'' if is_alone else f'{payer} '}{moved(held, held - paid)} {currency}"
        + score_change(currency, held, paid)
        for payer, held, paid in payments
    )


def _report(purchase: Purchase, restored: str = "") -> None:
    report_payments(purchase)
    event = purchase.draft.event
    event.summary = "; ".join(filter(None, [event.summary, restored]))
    payers = [payer for payer, _, _ in _payments(purchase)]
    spending = (
        f"{listed(payers, most=len(payers))} {'spend' if payers[1:] else 'spends'} "
        f"{purchase.price:,} {purchase.option.currency}"
    )
    bought = ": ".join(filter(None, [purchase.option.name, event.details.get("what")]))
    whose = f" for {event.character}" if event.character not in (None, *payers) else ""
    event.details[FORUM_LINE] = f"{spending}{whose}. {bought}. ({event.summary})"


def _payments(purchase: Purchase) -> list[tuple[object, int, int]]:
    """Each payer, what they held and what they paid."""
    return [
        (entry.account.owner, entry.balance_after - entry.amount, -entry.amount)
        for entry in purchase.draft.entries
        if entry.account.currency_id
    ]
