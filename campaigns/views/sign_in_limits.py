"""Limits on passwords beyond django-axes' own, which counts each username by itself."""

from axes.helpers import get_client_ip_address
from axes.models import AccessAttempt
from django.conf import settings
from django.core.cache import cache
from django.db.models import Sum
from django.http import HttpRequest
from django.utils import timezone

from campaigns.models import Person

FAILURES_FROM_AN_ADDRESS = 20
SIGN_INS_AN_HOUR = 20


def is_suspect(request: HttpRequest) -> bool:
    """Whether its address has failed too often. A table shares one, so it is slowed, not barred."""
    recent = AccessAttempt.objects.filter(
        ip_address=get_client_ip_address(request),
        attempt_time__gt=timezone.now() - settings.AXES_COOLOFF_TIME,
    )
    failures = recent.aggregate(all=Sum("failures_since_start"))["all"] or 0
    return bool(failures >= FAILURES_FROM_AN_ADDRESS)


def admits(person: Person) -> bool:
    """Counts a sign-in with the right password. Each server process counts for itself."""
    hour = f"sign-ins:{person.pk}"
    cache.add(hour, 0, timeout=3600)
    return cache.incr(hour) <= SIGN_INS_AN_HOUR
