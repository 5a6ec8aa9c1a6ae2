from django.db.models import QuerySet

from campaigns.models import Campaign, Player, Proposal, Session
from campaigns.models.prepared import attach, prepared

RECENT = 10


def waiting_in(campaign: Campaign) -> list[Proposal]:
    """Nothing can be bought for a retired player, or with points that are switched off."""
    waiting = _waiting(campaign)
    attach([each.option.currency for each in waiting if each.option], "campaign", known=[campaign])
    return [
        each
        for each in waiting
        if each.option is None
        or (each.option.currency.is_used_in(campaign) and not each.proposer.retired_at)
    ]


@prepared
def _waiting(campaign: Campaign) -> QuerySet[Proposal]:
    waiting = campaign.proposals.waiting()
    return waiting.select_related("proposer", "decider", "character", "option__currency")


def asks(proposal: Proposal, player: Player, tonight: Session | None) -> bool:
    """Whether it belongs in this player's inbox. A call for help goes to everyone else."""
    if proposal.kind == Proposal.Kind.JOINT:
        return proposal.proposer_id != player.pk
    if proposal.decider_id:
        return proposal.decider_id == player.pk
    if player.is_gm:
        return True
    runs_tonight = tonight is not None and tonight.is_run_by(player)
    is_purchase = proposal.kind == Proposal.Kind.PURCHASE
    return runs_tonight and is_purchase and proposal.proposer_id != player.pk


def answered(player: Player) -> QuerySet[Proposal]:
    """The latest answers to the player's own requests."""
    return player.proposals_made.exclude(resolved_at=None).order_by("-resolved_at")[:RECENT]
