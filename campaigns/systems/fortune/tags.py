from django import template
from django.urls import reverse

from campaigns.models import Campaign, Character, Holder, Player, Pledge, Proposal
from campaigns.queries.prices import is_limited, most_payable, preview
from campaigns.queries.purses import Offer, Purse
from campaigns.queries.viewer import Viewer
from campaigns.site import addresses
from campaigns.systems.fortune.queries import assistance, spends
from rules import fortune as rules
from rules.currency import Effect, Pricing
from rules.words import counted

TALLEST_DRAWN = 40
_ACCEPTED_AS_IT_IS = (Effect.NONE, Effect.ROLL_BONUS)

register = template.Library()
register.filter(assistance.progress)
register.filter(assistance.takes_help)
register.simple_tag(assistance.overstretched)
register.filter(spends.eased_injuries)
register.filter(rules.to_next_score)


@register.filter
def pyramid(points: int) -> list[list[bool]]:
    """Its whole rows, and beneath them the row that the next Score needs."""
    rows = min(rules.score(points) + 1, TALLEST_DRAWN)
    return [[rules.points_for(row) + dot < points for dot in range(row + 1)] for row in range(rows)]


@register.simple_tag
def outlook(campaign: Campaign, purse: Purse, offer: Offer) -> str:
    """What buying it would leave, or else what it would take."""
    option, price = offer.option, offer.price
    if offer.obstacle:
        return offer.obstacle
    if offer.short_by:
        needed = purse.points + offer.short_by
        hold = f"hold {counted(needed, 'point')}"
        may_ask = purse.currency.assistance and assistance.takes_help(option)
        why = f"Needs Score {price:,}" if is_limited(option, campaign) else "Too few"
        return f"{why}: {hold}{', or ask for help' if may_ask else ''}"
    if option.pricing == Pricing.RANGE:
        most = most_payable(option, campaign, purse.points)
        return f"Up to {min(most, option.max_price or most):,} at once"
    return preview(purse.currency, purse.points, price)


@register.filter
def is_accepted_in_one_tap(offer: Proposal) -> bool:
    option = offer.wanted
    return option.effect in _ACCEPTED_AS_IT_IS and not assistance.split(offer.price, option).added


@register.filter
def given(offer: Proposal) -> int:
    return assistance.split(offer.price, offer.wanted).given


@register.filter
def includes(progress: assistance.Progress, holder: Holder) -> bool:
    return any(pledge.holder == holder for pledge in progress.pledges)


@register.filter
def not_by(pledges: list[Pledge], player: Player) -> list[Pledge]:
    return [pledge for pledge in pledges if pledge.player_id != player.pk]


@register.simple_tag(takes_context=True)
def line_asking(context: template.Context, proposal: Proposal) -> str:
    """Players of a story read its thread, and may not open the app until that tells them to."""
    home = addresses.for_players(context["request"]) + reverse("home", args=[proposal.campaign_id])
    if proposal.kind == Proposal.Kind.OFFER:
        return f"{proposal.proposer} offers {proposal}. {proposal.decider} can answer at {home}"
    price = f"{proposal.price:,} {proposal.wanted.currency}"
    return f"{proposal.proposer} asks for help: {proposal}. It costs {price}. Pledge at {home}"


@register.filter
def payers(call: Proposal, player: Player) -> list[Holder]:
    if call.wanted.currency.is_held_by_characters:
        return list(player.characters.in_play())
    return [player]


@register.filter
def requests(purse: Purse, viewer: Viewer) -> list[Proposal]:
    """What this purse is promised to or could help with, and the viewer's inbox leaves out."""
    owner = purse.holder.player_id if isinstance(purse.holder, Character) else purse.holder.pk
    return [
        proposal
        for proposal in viewer.waiting
        if proposal.option and proposal.option.currency_id == purse.currency.pk
        if proposal.kind != Proposal.Kind.PURCHASE
        if proposal.proposer_id == owner
        or (owner != viewer.player.pk and proposal.decider_id in (owner, None))
    ]
