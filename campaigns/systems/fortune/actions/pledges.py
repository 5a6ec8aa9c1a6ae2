"""A call for help with one benefit. The pledge that meets its price buys it."""

from campaigns.actions import access, guards, proposals, spending
from campaigns.actions.purchases import Choices
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import PLEDGE
from campaigns.ledger.recording import action
from campaigns.ledger.shown import check_figure
from campaigns.models import Character, Holder, Pledge, Proposal, SpendOption, player_of
from campaigns.models.stories import character_of
from campaigns.systems.fortune.actions import assistance
from campaigns.systems.fortune.actions.effects import find_beneficiary
from campaigns.systems.fortune.queries.assistance import progress
from rules import currency as rules
from rules import fortune
from rules.errors import BadInput
from rules.words import amount_of


@action(access.acts_for, name="ask_for_help")
def ask_for_help(
    books: Books,
    holder: Holder,
    option: SpendOption,
    *,
    choices: Choices,
    points: int | None = None,
    own: int = 0,
    note: str = "",
) -> Proposal:
    """`points` sets a ranged price, and `own` is the asker's pledge."""
    assistance.require_assistance(option)
    held = guards.purse_in_play(books, holder, option.currency).balance
    price = rules.price(option.rule, held=held, offered=points)
    if not 0 <= own < price:
        raise BadInput(f"Your own share must be from 0 to {price - 1:,}, or no help is needed.")
    beneficiary = find_beneficiary(books, holder, str(choices.get("for") or ""))
    asked = assistance.rehearse(books, holder, option, price, choices)
    spending.check_price(books, option, price, points)
    proposal = proposals.propose(
        books,
        Proposal.Kind.JOINT,
        f"{asked.title} for {beneficiary}",
        proposer=player_of(holder),
        character=character_of(beneficiary),
        chapter=assistance.chapter_for(option, beneficiary),
        option=option,
        price=price,
        choices=asked.choices,
        note=note,
    )
    books.drafts[-1].event.summary = f"Waits for pledges of {_points(option, price)}"
    if own:
        _pledge(books, holder, proposal, own)
    return proposal


@action(access.acts_for, name="pledge")
def pledge(books: Books, holder: Holder, proposal: Proposal, *, points: int) -> None:
    """It replaces any earlier pledge of that player's."""
    if proposal.kind != Proposal.Kind.JOINT:
        raise BadInput("That is not a call for help.")
    proposals.require_waiting(proposal)
    missing = progress(proposal).missing
    _pledge(books, holder, proposal, points)
    check_figure(books, "missing", missing, f"What “{proposal}” still needs")


def _may_release(ask: Ask, pledged: Pledge) -> None:
    """The asker may too, or one absent player's stale pledge would block the rest."""
    if ask.player != pledged.proposal.proposer:
        access.acts_for(ask, pledged.player)


@action(_may_release, name="release")
def release(books: Books, pledged: Pledge) -> None:
    if pledged.proposal.kind != Proposal.Kind.JOINT:
        raise BadInput("That is an offer. Withdraw it instead.")
    proposals.require_waiting(pledged.proposal)
    if not pledged.points:
        raise AlreadyDone("That pledge was already taken back.")
    draft = _record(books, pledged, 0, f"Pledge taken back: {pledged.proposal}")
    draft.change(pledged, points=0)


def _pledge(books: Books, holder: Holder, proposal: Proposal, points: int) -> None:
    option, player = proposal.wanted, player_of(holder)
    pledges = progress(proposal).pledges
    shares = {each.holder: each.points for each in pledges if each.player != player}
    others = sum(shares.values())
    fortune.check_pledge(
        points, price=proposal.price, pledged=others, rulings=books.campaign.rulings
    )
    assistance.check_payable(books, holder, option, points)
    if others + points == proposal.price:
        _buy(books, proposal, pledges, shares | {holder: points})
        return
    row, _ = proposal.pledges.get_or_create(
        campaign=books.campaign, player=player, defaults={"points": 0}
    )
    draft = _record(books, row, points, f"Pledged {_points(option, points)}: {proposal}")
    draft.event.summary = f"{others + points:,} of {proposal.price:,} pledged"
    draft.change(row, points=points, character=holder if isinstance(holder, Character) else None)


def _record(books: Books, row: Pledge, points: int, label: str) -> Draft:
    """Lowering a pledge is final: an undo would promise points that others have since covered."""
    chapter = row.proposal.chapter
    books.keep_apart(row.proposal.typed_words)
    return books.record(
        PLEDGE,
        label,
        about=row.player,
        option=row.proposal.option,
        chapter=chapter,
        session=None if chapter else books.session,
        is_final=points < row.points,
    )


def _buy(
    books: Books, proposal: Proposal, pledges: list[Pledge], shares: dict[Holder, int]
) -> None:
    proposals.resolve(books, proposal, Proposal.Status.ACCEPTED)
    draft = assistance.buy(
        books, proposal, proposal.wanted, shares, proposal.choices, proposal.note
    )
    # The purchase uses the pledges up, so none can be undone while it stands.
    for each in pledges:
        draft.change(each, points=0)


def _points(option: SpendOption, points: int) -> str:
    return amount_of(points, option.currency)
