from campaigns.actions.effects import Effects, Purchase
from campaigns.ledger.recording import SwitchedOff
from campaigns.models import player_of
from rules.currency import Effect
from rules.systems import System


def _begin(purchase: Purchase) -> None:
    campaign, event = purchase.books.campaign, purchase.event.event
    if not campaign.uses(System.SPECIAL_CHARACTERS):
        raise SwitchedOff(System.SPECIAL_CHARACTERS.label)
    campaign.specials.create(purchase=event, last_step=event, player=player_of(purchase.holder))


EFFECTS: Effects = {Effect.SPECIAL_CHARACTER: _begin}
