from campaigns.models import Campaign
from campaigns.systems.combat.events import BLOW_DAMAGE
from rules.errors import BadInput


def check_blows(campaign: Campaign) -> None:
    """A blow's later rolls are read with the dice of its first."""
    oomph = campaign.events.filter(action=BLOW_DAMAGE, rests_on__action=BLOW_DAMAGE)
    for number, own, earlier in oomph.values_list("number", "details", "rests_on__details"):
        if own["dice"] != earlier["dice"]:
            raise BadInput(f"event {number} rolls other dice than the damage that it adds to.")
