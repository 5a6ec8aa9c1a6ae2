"""What a buyer picked that a request's label leaves out, for whoever must answer it."""

from collections.abc import Iterator

from campaigns import registry
from campaigns.models import Proposal, Trait
from rules.currency import Effect
from rules.currency_limits import parse_gain
from rules.dice import Dice


def picks(proposal: Proposal) -> list[str]:
    if proposal.kind not in (Proposal.Kind.PURCHASE, Proposal.Kind.QUOTE, Proposal.Kind.JOINT):
        return []
    effect = registry.spend_effect(proposal.wanted.effect)
    own = effect.picks(proposal) if effect and effect.picks else ()
    return [*_score(proposal), *_die(proposal), *_possession(proposal), *own]


def _score(proposal: Proposal) -> Iterator[str]:
    if proposal.choices.get("name") and (start := proposal.choices.get("start")):
        yield f"Its score so far is {start}"


def _die(proposal: Proposal) -> Iterator[str]:
    typed, gain = str(proposal.choices.get("die") or "").strip(), proposal.wanted.gain
    if gain and isinstance(dice := parse_gain(gain), Dice):
        yield f"Their own {dice} showed {typed}" if typed else f"The app will roll the {dice}"


def _possession(proposal: Proposal) -> Iterator[str]:
    if proposal.wanted.effect == Effect.ITEM:
        yield "A Gift" if proposal.choices.get("kind") == Trait.Kind.GIFT else "A magic item"
