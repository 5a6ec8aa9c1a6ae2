from django import template
from django.utils import timezone

from campaigns.models import Player, Session
from campaigns.queries.sessions import attendance_of
from campaigns.systems.pool.queries.table import TablePool, table_pool

register = template.Library()


@register.simple_tag
def pool_for(player: Player, session: Session) -> TablePool | None:
    """The pool as it concerns one player: nobody else's attendance is read."""
    return table_pool(session, attendance_of(player, session), timezone.now())
