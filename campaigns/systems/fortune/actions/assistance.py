"""What offers and joint benefits share: one purchase, paid for by players other than its buyer."""

from collections.abc import Mapping

from campaigns.actions import guards, spending
from campaigns.actions.purchases import Choices, Purchase
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.models import Chapter, Character, Holder, Part, Proposal, SpendOption
from campaigns.models.stories import Beneficiary
from campaigns.systems.fortune.actions import effects
from campaigns.systems.fortune.queries.assistance import takes_help
from campaigns.systems.stories.actions import stories
from rules.currency import AwardedAt
from rules.errors import BadInput, Refusal, Short
from rules.fortune import OverScore


class NoAssistance(Refusal):
    code = "no_assistance"


class ChangedHands(Refusal):
    code = "changed_hands"

    def __init__(self, character: Character) -> None:
        super().__init__(f"{character} has since passed to {character.player}. Nobody was charged.")


class CannotPay(Refusal):
    code = "cannot_pay"

    def __init__(self, payer: Holder, points: int, reason: Refusal) -> None:
        super().__init__(f"{payer} cannot pay {points:,} now, so nobody was charged. {reason}")


def require_assistance(option: SpendOption) -> None:
    if not option.currency.assistance:
        raise NoAssistance(f"In this campaign, players spend only their own {option.currency}.")
    if not takes_help(option):
        raise NoAssistance(f"“{option}” cannot be bought with another player's points.")


def chapter_for(option: SpendOption, beneficiary: Beneficiary) -> Chapter | None:
    if isinstance(beneficiary, Part):
        return stories.chapter_of(beneficiary)
    if option.currency.awarded_at == AwardedAt.STORY:
        raise BadInput(f"{option.currency} helps a character within a story. Choose which story.")
    return None


def holder_for(option: SpendOption, character: Character) -> Holder:
    return character if option.currency.is_held_by_characters else character.player


def check_payable(books: Books, payer: Holder, option: SpendOption, points: int) -> None:
    with books.rehearsal() as trial:
        Purchase(trial, payer, option, points, {}).take(payer, points)


def buy(
    books: Books,
    proposal: Proposal,
    option: SpendOption,
    shares: Mapping[Holder, int],
    choices: Choices,
    note: str,
) -> Draft:
    """One event for every share and the effect, so all are charged or none is."""
    require_assistance(option)
    _require_same_hands(proposal)
    holder = holder_for(option, proposal.helped)
    price = sum(shares.values())
    purchase = Purchase(books, holder, option, price, choices, note, verb="Bought with help")
    for payer, points in shares.items():
        try:
            purchase.take(payer, points)
        except (Short, OverScore) as reason:
            raise CannotPay(payer, points, reason) from reason
    event = purchase.draft.event
    event.character = proposal.helped
    if proposal.chapter:
        part = proposal.chapter.story.parts.get(character=proposal.helped)
        event.chapter = stories.chapter_of(part)
    effects.report_payments(purchase)
    spending.take_effect(purchase)
    return purchase.draft


def rehearse(
    books: Books, holder: Holder, option: SpendOption, price: int, choices: Choices
) -> Purchase:
    """Settles what would be bought, and refuses now whatever its effect would refuse later."""
    with books.rehearsal() as trial:
        purchase = Purchase(trial, holder, option, price, choices)
        spending.take_effect(purchase)
    return purchase


def _require_same_hands(proposal: Proposal) -> None:
    """A character's new player has agreed to nothing that the old one did."""
    character = proposal.helped
    guards.not_retired(character)
    if character.player != (proposal.decider or proposal.proposer):
        raise ChangedHands(character)
    for pledge in proposal.pledges.filter(points__gt=0).select_related("character"):
        if pledge.character and pledge.character.player_id != pledge.player_id:
            raise ChangedHands(pledge.character)
