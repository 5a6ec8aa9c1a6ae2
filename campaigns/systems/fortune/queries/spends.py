"""Whom a spend can help, and the injuries that spends have eased."""

from collections.abc import Sequence

from django.db.models import QuerySet

from campaigns.models import Character, Currency, Event, Holder, Part
from campaigns.models.stories import Beneficiary
from campaigns.systems.stories.queries.stories import castable
from rules.currency import AwardedAt

EASED_INJURY = "injury"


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
