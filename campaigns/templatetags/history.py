from django import template
from django.template.defaultfilters import date

from campaigns.models import Event
from campaigns.queries.viewer import Viewer
from campaigns.views.tags import ago

register = template.Library()


@register.filter
def particulars(event: Event) -> str:
    """The small print under an event: its result, why, by whom and when."""
    batch = event.batch
    parts = [
        event.summary,
        f"“{event.note}”" if hasattr(event, "note") else "",
        "rolled in the app" if event.by_chance else "",
        f"by {batch.author}" if batch.actor_id is None or batch.actor_id != event.player_id else "",
        f"undone {date(event.reversal.day, 'j M')}" if event.is_reversed else ago(event.at),
    ]
    return " · ".join(filter(None, parts))


@register.filter
def undoable_by(event: Event, viewer: Viewer) -> bool:
    return viewer.undo.allows(event)
