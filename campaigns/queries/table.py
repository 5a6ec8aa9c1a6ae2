from campaigns.models import Player, Session
from campaigns.queries import history

FEED_LINES = 12


def feed(session: Session, player: Player | None) -> list[history.Line]:
    """The latest of tonight that the player may see. With no player: what anyone may."""
    events = history.visible(session.campaign, player).filter(session=session)
    return history.lines(history.latest(events, FEED_LINES))
