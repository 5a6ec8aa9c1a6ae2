from campaigns.actions import links
from campaigns.ledger.ask import Ask
from campaigns.management import base
from campaigns.models import Campaign


def owner_of(campaign: Campaign) -> str:
    """What a command prints for a campaign that it has made, in which nobody has a seat yet."""
    lines = [f"Made {campaign}, whose id is {campaign.pk}"]
    owner = campaign.players.owner()
    if link := links.seat_link(Ask.by_command(campaign), owner):
        lines += [f"Its owner's link works once, until {link.expires_at:%Y-%m-%d}:"]
        lines += [base.address_of(link.path)]
    return "\n".join(lines)
