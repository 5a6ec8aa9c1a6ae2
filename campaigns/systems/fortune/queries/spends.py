"""Whom a spend can help, and the injuries that spends have eased."""

from collections.abc import Iterator, Sequence

from django.db.models import QuerySet

from campaigns.models import Character, Currency, Event, Holder, Part, Proposal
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


def picked_beneficiary(proposal: Proposal) -> Iterator[str]:
    """A call for help names them in its label."""
    chosen = proposal.choices.get("for")
    if chosen and proposal.kind == Proposal.Kind.PURCHASE:
        for model in (Part, Character):
            for found in model.objects.filter(campaign=proposal.campaign_id, pk=chosen):
                yield f"For {found}"
