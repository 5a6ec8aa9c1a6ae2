"""What a spend would leave, whom it can help, and the words that it leaves for a forum."""

from collections.abc import Sequence
from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from campaigns.models import Campaign, Character, Currency, Event, Holder, Part, SpendOption
from campaigns.models.prepared import prepared
from campaigns.models.stories import Beneficiary
from campaigns.queries.stories import castable
from rules import fortune
from rules.currency import AwardedAt, Effect
from rules.words import moved

FORUM_LINE = "forum"
EASED_INJURY = "injury"
FRESH_FOR = timedelta(hours=1)
FRESH_EVENTS = 200


def preview(currency: Currency, held: int, price: int) -> str:
    """`17 → 12, Score 5 → 4`."""
    return moved(held, held - price) + score_change(currency, held, price)


def score_change(currency: Currency, held: int, price: int) -> str:
    if not currency.pyramid:
        return ""
    before, after = fortune.score(held), fortune.score(held - price)
    return f", Score stays {before}" if before == after else f", Score {moved(before, after)}"


def is_limited(option: SpendOption, campaign: Campaign) -> bool:
    """Whether the Score limits what one player pays toward it."""
    effect = Effect(option.effect)
    return option.currency.pyramid and fortune.score_applies(effect, campaign.rulings)


def most_payable(option: SpendOption, campaign: Campaign, held: int) -> int:
    return fortune.score(held) if is_limited(option, campaign) else max(0, held)


def beneficiaries(currency: Currency) -> Sequence[Beneficiary]:
    if currency.awarded_at == AwardedAt.STORY:
        parts = Part.objects.running().filter(campaign=currency.campaign_id)
        return list(
            parts.select_related("story", "character").order_by("character__name", "joined_at")
        )
    return list(castable(currency.campaign))


def controls(holder: Holder, character: Character) -> bool:
    return holder.pk in (character.pk, character.player_id)


def eased_injuries(character: Character) -> QuerySet[Event]:
    easings = character.events.standing().filter(details__has_key=EASED_INJURY)
    return easings.order_by("number")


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
