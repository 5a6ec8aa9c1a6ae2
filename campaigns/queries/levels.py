"""A holder's level in a currency, and whether it is news."""

from datetime import datetime, timedelta

from django.db.models import F

from campaigns.ledger.events import CARRIED_OVER
from campaigns.models import AnyHolder, Character, Currency, Entry, Event
from rules import experience
from rules.currency import EXPERIENCE
from rules.levels import Level, level_at

# Long enough for a player who missed the night to see it before the next.
NEW_FOR = timedelta(days=7)


def level_of(holder: AnyHolder, currency: Currency, points: int) -> Level | None:
    """By the currency's table. EXP has levels of its own, unless a ruling hides them."""
    if currency.slug == EXPERIENCE and isinstance(holder, Character):
        if holder.campaign.rulings.hide_levels:
            return None
        return experience.progress(points, at_least=holder.starting_level)
    return level_at(points, begins=tuple(currency.levels), step=currency.level_step)


def is_new(holder: AnyHolder, currency: Currency, level: Level, now: datetime) -> bool:
    """Whether something that still stands has lately carried the holder into this level."""
    if level.number == 1:
        return False
    crossings = Entry.objects.filter(
        account__in=holder.accounts.filter(currency=currency),
        balance_after__gte=level.began_at,
        balance_after__lt=F("amount") + level.began_at,
    )
    lately = Event.objects.standing().filter(pk__in=crossings.values("event"))
    return lately.filter(at__gt=now - NEW_FOR).exclude(action__in=CARRIED_OVER).exists()
