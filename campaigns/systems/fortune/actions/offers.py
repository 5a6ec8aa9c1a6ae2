"""Points offered to another player's character. Nothing moves until that player accepts."""

from campaigns.actions import access, guards, proposals
from campaigns.actions.purchases import Choices
from campaigns.ledger.books import Books
from campaigns.ledger.recording import action
from campaigns.ledger.shown import check_figure, differs
from campaigns.models import Character, Holder, Proposal, SpendOption, player_of
from campaigns.models.stories import Beneficiary, character_of
from campaigns.systems.fortune.actions import assistance
from campaigns.systems.fortune.queries.assistance import split
from rules import fortune
from rules.currency import MAX_AMOUNT
from rules.errors import BadInput, check_range
from rules.words import amount_of


@action(access.acts_for, name="offer")
def offer(
    books: Books,
    giver: Holder,
    *,
    to: Beneficiary,
    points: int,
    option: SpendOption,
    note: str = "",
) -> Proposal:
    """`option` is only a suggestion."""
    assistance.require_assistance(option)
    character = character_of(to)
    guards.not_retired(character)
    if character.player == player_of(giver):
        raise BadInput(f"{character} is your own character. Spend the points yourself.")
    check_range("An offer", points, 1, MAX_AMOUNT)
    assistance.check_payable(books, giver, option, points)
    proposal = proposals.propose(
        books,
        Proposal.Kind.OFFER,
        f"{amount_of(points, option.currency)} to {to}",
        proposer=player_of(giver),
        decider=character.player,
        character=character,
        chapter=assistance.chapter_for(option, to),
        option=option,
        price=points,
        choices={"for": str(to.pk)},
        note=note,
    )
    proposal.pledges.create(
        campaign=books.campaign,
        player=player_of(giver),
        character=giver if isinstance(giver, Character) else None,
        points=points,
    )
    return proposal


@action(proposals.accepts(Proposal.Kind.OFFER), name="accept")
def accept(
    books: Books,
    proposal: Proposal,
    option: SpendOption,
    *,
    adding: int = 0,
    choices: Choices | None = None,
    note: str = "",
) -> None:
    """`adding` is the most that the taker agrees to pay, where the offer falls short."""
    proposals.resolve(books, proposal, Proposal.Status.ACCEPTED)
    if option.currency != proposal.wanted.currency:
        raise BadInput(f"{proposal.wanted.currency} cannot buy “{option}”.")
    parts = split(proposal.price, option)
    shares = {proposal.pledges.get().holder: parts.given}
    if parts.added:
        fortune.check_pledge(
            parts.added, price=option.price, pledged=parts.given, rulings=books.campaign.rulings
        )
        if parts.added > adding and not differs(books, "adding", parts.added):
            raise BadInput(
                f"“{option}” costs {parts.added:,} more {option.currency} than was offered."
            )
        shares[assistance.holder_for(option, proposal.helped)] = parts.added
    assistance.buy(books, proposal, option, shares, {**(choices or {}), **proposal.choices}, note)
    check_figure(books, "adding", parts.added, f"Your own share of “{option}”")
    check_figure(books, "given", parts.given, f"What {proposal.proposer} pays toward “{option}”")
