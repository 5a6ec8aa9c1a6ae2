from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from campaigns.ledger.events import STARTING
from campaigns.models import Character, Currency, Event, Player, Session, SharedHolder
from campaigns.queries.balances import Balance, Holdings
from campaigns.queries.seating import seated, usual_characters
from campaigns.queries.viewer import Viewer
from rules import special
from rules.currency import EXPERIENCE


@dataclass(frozen=True)
class Member:
    player: Player
    character: Character | None
    balances: list[Balance]

    @property
    def level(self) -> int | None:
        for balance in self.balances:
            if self.character and balance.currency.slug == EXPERIENCE:
                return special.current_level(self.character.starting_level, balance.points)
        return None


def shared(viewer: Viewer) -> dict[SharedHolder, list[Balance]]:
    """The party's totals and the GM's."""
    if not (holders := viewer.shared_holders):
        return {}
    held = Holdings(holders)
    return {holder: held.balances(holder, viewer.currencies) for holder in holders}


def members(viewer: Viewer) -> list[Member]:
    """Everyone seated, with their totals and those of the character they play."""
    players = sorted(seated(viewer.campaign), key=lambda player: player.is_gm)
    characters = usual_characters(players) if viewer.has_characters else {}
    held = Holdings([*players, *characters.values()])
    party = []
    for player in players:
        character = characters.get(player.pk)
        balances = held.balances(player, viewer.currencies)
        balances += held.balances(character, viewer.currencies) if character else []
        party.append(Member(player, character, balances))
    return party


def untouched_currencies(viewer: Viewer) -> list[Currency]:
    """Those that may still be on paper: no points have moved in them, and no session is over."""
    if viewer.campaign.sessions.held().exclude(status=Session.Status.OPEN).exists():
        return []
    moves = Event.objects.standing().filter(currency=OuterRef("pk"), entries__isnull=False)
    recorded = moves.exclude(action=STARTING)
    untouched = set(viewer.campaign.currencies.exclude(Exists(recorded)))
    return [currency for currency in viewer.currencies if currency in untouched]
