from campaigns.ledger.drafts import Draft
from campaigns.models import Player


def pass_on(draft: Draft, spare: Player, kept: Player) -> None:
    """One that is paid for and half made can still be finished."""
    for special in spare.specials.all():
        draft.change(special, player=kept)
