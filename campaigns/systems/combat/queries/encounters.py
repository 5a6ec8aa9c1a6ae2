from campaigns.models import Event, Session
from campaigns.systems.combat.events import COMBAT_END, COMBAT_START


def current_combat(session: Session) -> Event | None:
    """The event that started the fight, while one is on."""
    marks = session.events.standing().filter(action__in=[COMBAT_START, COMBAT_END])
    latest = marks.order_by("-number").first()
    return latest if latest and latest.action == COMBAT_START else None
