from campaigns.actions import guards
from campaigns.actions.purchases import Purchase
from campaigns.models import player_of
from rules.systems import System


def begin(purchase: Purchase) -> None:
    campaign, event = purchase.books.campaign, purchase.draft.event
    guards.switched_on(purchase.books, System.SPECIAL_CHARACTERS)
    campaign.specials.create(purchase=event, last_step=event, player=player_of(purchase.holder))
