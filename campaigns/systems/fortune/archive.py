from django.db.models import Count, Exists, OuterRef

from campaigns.models import Campaign, Proposal
from rules.errors import BadInput


def check_help(campaign: Campaign) -> None:
    """An offer is paid by its one pledge, and help in a story goes to the character's part."""
    offers = campaign.proposals.filter(kind=Proposal.Kind.OFFER).annotate(givers=Count("pledges"))
    if offer := offers.exclude(givers=1).first():
        raise BadInput(f"the offer “{offer}” needs exactly one pledge.")
    parts = campaign.parts.filter(story=OuterRef("chapter__story"), character=OuterRef("character"))
    helping = campaign.proposals.filter(kind__in=[Proposal.Kind.OFFER, Proposal.Kind.JOINT])
    if stray := helping.filter(~Exists(parts), chapter__isnull=False).first():
        raise BadInput(f"“{stray}” is for a character who was never in its story.")
