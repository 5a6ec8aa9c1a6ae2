from django import template

from campaigns.models import Character, Player, Proposal
from campaigns.queries import starters
from campaigns.queries.balances import Holdings
from campaigns.queries.viewer import Viewer

register = template.Library()


@register.simple_tag
def starters_of(
    viewer: Viewer, player: Player, character: Character | None = None
) -> starters.Starters:
    return starters.Starters(viewer, player, character)


@register.filter
def why_no_refusing(bargain: Proposal) -> str:
    if not bargain.refusal_price:
        return ""
    held = Holdings([bargain.holder]).of(bargain.holder, bargain.award.currency_id)
    return starters.why_no_refusing(bargain, held)
