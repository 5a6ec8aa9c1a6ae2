from django import template
from django.utils import timezone

from campaigns.models import Player, Session
from campaigns.queries.table import TablePool, table_pool

register = template.Library()


@register.simple_tag
def pool_for(player: Player, session: Session) -> TablePool | None:
    """The pool as it concerns one player: nobody else's attendance is read."""
    own = session.attendances.filter(player=player).select_related("player")
    return table_pool(session, list(own), timezone.now())
