"""Deleting the ways in that nobody can use, or that one account has too many of."""

from collections import Counter
from datetime import timedelta

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.utils import timezone

from campaigns.models import DiscordCode, DiscordPrompt, Link

DEAD_LINKS_KEPT = timedelta(days=1)
MAX_SIGN_INS = 50


def dead_links() -> None:
    """A used seat link stays, since it is the record of who has held the seat."""
    dead = Link.objects.filter(expires_at__lt=timezone.now() - DEAD_LINKS_KEPT)
    dead.exclude(kind=Link.Kind.SEAT, used_at__isnull=False).delete()


def dead_discord_codes_and_prompts() -> None:
    for model in (DiscordCode, DiscordPrompt):
        model.objects.filter(expires_at__lt=timezone.now()).delete()


def surplus_sign_ins() -> None:
    """Those of an account that were used longest ago."""
    held: Counter[str] = Counter()
    surplus = []
    for session in Session.objects.order_by("-expire_date").iterator():
        if person := session.get_decoded().get(SESSION_KEY):
            held[person] += 1
            if held[person] > MAX_SIGN_INS:
                surplus.append(session.pk)
    Session.objects.filter(pk__in=surplus).delete()
