"""What a buyer picked that a request's label leaves out, for whoever must answer it."""

from collections.abc import Iterator

from campaigns.models import Character, Part, Proposal, Trait
from rules.currency import Effect
from rules.currency_limits import parse_gain
from rules.dice import Dice


def picks(proposal: Proposal) -> list[str]:
    if proposal.kind not in (Proposal.Kind.PURCHASE, Proposal.Kind.JOINT):
        return []
    return [*_die(proposal), *_possession(proposal), *_beneficiary(proposal)]


def _die(proposal: Proposal) -> Iterator[str]:
    typed, gain = str(proposal.choices.get("die") or "").strip(), proposal.wanted.gain
    if gain and isinstance(dice := parse_gain(gain), Dice):
        yield f"Their own {dice} showed {typed}" if typed else f"The app will roll the {dice}"


def _possession(proposal: Proposal) -> Iterator[str]:
    if proposal.wanted.effect == Effect.ITEM:
        yield "A Gift" if proposal.choices.get("kind") == Trait.Kind.GIFT else "A magic item"


def _beneficiary(proposal: Proposal) -> Iterator[str]:
    """A call for help names them in its label."""
    is_for_someone = proposal.wanted.effect in (Effect.ROLL_BONUS, Effect.PROVIDENCE)
    chosen = proposal.choices.get("for")
    if is_for_someone and chosen and proposal.kind == Proposal.Kind.PURCHASE:
        for model in (Part, Character):
            for found in model.objects.filter(campaign=proposal.campaign_id, pk=chosen):
                yield f"For {found}"
