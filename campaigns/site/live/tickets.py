"""What a viewer was admitted on. A stream lasts as long as its ticket holds."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.models import Campaign, Player
from campaigns.models.compiled import Text
from campaigns.models.prepared import prepared


@dataclass(frozen=True)
class SeatTicket:
    campaign_id: UUID
    person_id: UUID
    # Changing a password ends the person's other sign-ins, though their sessions remain.
    password_hash: str
    session_key: str


@dataclass(frozen=True)
class DisplayTicket:
    campaign_id: UUID
    token: str


Ticket = SeatTicket | DisplayTicket


def still_good(tickets: Collection[Ticket]) -> set[Ticket]:
    seats = [each for each in tickets if isinstance(each, SeatTicket)]
    displays = [each for each in tickets if isinstance(each, DisplayTicket)]
    return {*(seats and _seats(seats)), *(displays and _displays(displays))}


@prepared
def _seated(campaigns: list[UUID]) -> QuerySet[Player, tuple[Any, ...]]:
    players = Player.objects.seated().filter(campaign__in=campaigns).order_by()
    return players.values_list("campaign", "person", "person__password")


@prepared
def _signed_in(keys: list[Text], now: datetime) -> QuerySet[Session, str]:
    return Session.objects.filter(pk__in=keys, expire_date__gt=now).values_list("pk", flat=True)


def _seats(tickets: list[SeatTicket]) -> list[SeatTicket]:
    seated = set(_seated(list({each.campaign_id for each in tickets})))
    signed_in = set(_signed_in([Text(each.session_key) for each in tickets], timezone.now()))
    return [
        each
        for each in tickets
        if (each.campaign_id, each.person_id, each.password_hash) in seated
        and each.session_key in signed_in
    ]


def _displays(tickets: list[DisplayTicket]) -> list[DisplayTicket]:
    campaigns = Campaign.objects.filter(pk__in={each.campaign_id for each in tickets})
    current = set(campaigns.order_by().values_list("pk", "display_token"))
    return [each for each in tickets if (each.campaign_id, each.token) in current]
