"""The line that a spend in a story leaves, for pasting into its forum thread."""

from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from campaigns.models import Campaign, Currency, Event, Holder
from campaigns.models.prepared import prepared

FORUM_LINE = "forum"


FRESH_FOR = timedelta(hours=1)


FRESH_EVENTS = 200


def fresh_spend(campaign: Campaign, holder: Holder, currency: Currency | None) -> Event | None:
    """A spend whose line may not have been pasted yet. With no currency, one of Confidence."""
    spend = _last_told.first(campaign, holder, currency)
    return spend if spend and spend.at > timezone.now() - FRESH_FOR else None


@prepared
def _last_told(campaign: Campaign, holder: Holder, currency: Currency | None) -> QuerySet[Event]:
    lately = Campaign.objects.filter(pk=campaign.pk).values(since=F("last_event") - FRESH_EVENTS)
    recent = holder.events.standing().filter(
        currency=currency, number__gt=lately, details__has_key=FORUM_LINE
    )
    return recent.select_related("chapter__story").order_by("-number")[:1]
