"""A live page's refresh: by far the commonest request, and one that changes nothing."""

from datetime import datetime
from uuid import UUID

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from campaigns.models import Player
from campaigns.models.compiled import Text
from campaigns.models.prepared import prepared
from campaigns.queries.viewer import seat_of


def seat_refreshing(request: HttpRequest, campaign: UUID) -> Player | None:
    """Checks the sign-in as `request.user` does, in a third of the time.

    None leaves the request to Django, which also deals with a sign-in that no longer holds.
    """
    key = request.session.session_key
    if request.method != "GET" or "Live-Refresh" not in request.headers or not key:
        return None
    stored = _sign_ins.first(Text(key), timezone.now())
    sign_in = request.session.decode(stored) if stored else {}
    person = sign_in.get(SESSION_KEY)
    seat = seat_of(UUID(person), campaign, "person") if person else None
    if seat is None or seat.person is None:
        return None
    proof = seat.person.get_session_auth_hash()
    return seat if constant_time_compare(sign_in.get(HASH_SESSION_KEY, ""), proof) else None


@prepared
def _sign_ins(key: Text, now: datetime) -> QuerySet[Session, str]:
    current = Session.objects.filter(pk=key, expire_date__gt=now)
    return current.values_list("session_data", flat=True)
