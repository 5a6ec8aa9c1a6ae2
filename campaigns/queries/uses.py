"""The later events that used a thing, and so must go if its making is undone.

A making is recognised by the edit that its event keeps for the undo, such as "not retired". So
nothing has to be written down as a thing is used, and the oldest events are read the same way.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Min, Q

from campaigns import registry
from campaigns.ledger import changes
from campaigns.ledger.changes import Change
from campaigns.ledger.events import PROPOSAL_MAKE, REFILL, RULES_ADD, RULES_MOVE, SHEET_LINE
from campaigns.models import (
    Account,
    Attendance,
    AwardReason,
    Character,
    Currency,
    Entry,
    Event,
    Moment,
    Proposal,
    Record,
    SpendOption,
    Trait,
)
from campaigns.models.currencies import Line
from campaigns.models.ledger import EventQuerySet
from campaigns.queries import proposals


@dataclass(frozen=True)
class Use:
    """An edit that puts a row in play, and how to find what used the row among some events."""

    model: type[Record]
    begins: Callable[[Event, Change], bool]
    find: Callable[[Any, EventQuerySet], Iterable[Event]]


def became(field: str, value: object) -> Callable[[Event, Change], bool]:
    return lambda event, change: (change.field, change.after) == (field, value)


def known() -> list[Use]:
    """The core's and every system's."""
    return [*_USES, *(use for system in registry.systems() for use in system.uses)]


def of_what_was_begun_by(event: Event) -> Iterator[Event]:
    begun = [
        (use, change)
        for change in changes.kept_in(event)
        for use in known()
        if use.model._meta.label == change.model and use.begins(event, change)
    ]
    if begun:
        since = _since(event)
        for use, change in begun:
            for row in use.model._default_manager.filter(campaign=event.campaign_id, pk=change.id):
                yield from use.find(row, since)


def moving(events: EventQuerySet, accounts: Q) -> EventQuerySet:
    entries = Entry.objects.filter(account__in=Account.objects.filter(accounts))
    return events.filter(pk__in=entries.values("event"))


def naming(events: EventQuerySet, row: Record) -> Iterator[Event]:
    """Those that edited the row, or hold its id as one of their details."""
    pk = str(row.pk)
    for event in events.filter(details__icontains=pk):
        if pk in event.details.values() or any(c.id == pk for c in changes.kept_in(event)):
            yield event


def ending(events: EventQuerySet, row: Record, field: str) -> list[Event]:
    """Those that set a field such as `retired_at`."""
    return [
        event
        for event in naming(events, row)
        if any(c.target == (str(row.pk), field) and c.after for c in changes.kept_in(event))
    ]


def asking_for(events: EventQuerySet, ids: Iterable[UUID]) -> Iterator[Event]:
    """The requests that name any of these rows."""
    wanted = set(map(str, ids))
    for event, asked in proposals.made_by(events.filter(action=PROPOSAL_MAKE)).items():
        named = asked.character_id, asked.option_id, asked.reason_id, *asked.choices.values()
        if wanted.intersection(map(str, named)):
            yield event


def _since(event: Event) -> EventQuerySet:
    """Its own request counts whole. What rests on it outright is found without a search."""
    first = Event.objects.filter(batch=event.batch_id).aggregate(first=Min("number"))["first"]
    events = Event.objects.standing().filter(campaign=event.campaign_id, number__gte=first)
    return events.exclude(pk=event.pk).exclude(rests_on=event)


def _of_trait(trait: Trait, events: EventQuerySet) -> Iterator[Event]:
    yield from moving(events, Q(trait=trait))
    yield from naming(events, trait)
    yield from asking_for(events, [trait.pk])


def _of_character(character: Character, events: EventQuerySet) -> Iterator[Event]:
    yield from events.filter(character=character)
    yield from moving(events, Q(character=character) | Q(trait__character=character))
    yield from naming(events, character)
    yield from _asking_for_character(character, events)


def _of_a_new_players_character(character: Character, events: EventQuerySet) -> Iterator[Event]:
    """Anyone may record its checks, but only its own player's points can have improved it."""
    yield from moving(events.filter(option__isnull=False), Q(trait__character=character))
    yield from _asking_for_character(character, events)


def _asking_for_character(character: Character, events: EventQuerySet) -> Iterator[Event]:
    return asking_for(events, [character.pk, *character.traits.values_list("pk", flat=True)])


def _of_currency(currency: Currency, events: EventQuerySet) -> Iterator[Event]:
    # Edits to its tables are left: a retired currency can have those too.
    played = events.exclude(action__startswith="rules.")
    yield from played.filter(Q(currency=currency) | Q(option__currency=currency))
    yield from moving(played, Q(currency=currency))
    yield from asking_for(events, [each.pk for each in currency.options.all()])
    yield from asking_for(events, [each.pk for each in currency.reasons.all()])


def _of_reason(reason: AwardReason, events: EventQuerySet) -> Iterator[Event]:
    yield from events.filter(reason=reason)
    yield from asking_for(events, [reason.pk])


def _of_option(option: SpendOption, events: EventQuerySet) -> Iterator[Event]:
    """A banked use outlasts its option, so it goes only if its purchase was what paid for it."""
    yield from events.filter(option=option, currency__isnull=False)
    yield from asking_for(events, [option.pk])


def _edits_of(line: Line, events: EventQuerySet) -> Iterator[Event]:
    """A move is about the whole table, and the other lines keep their order without it."""
    edits = events.filter(action__startswith="rules.").exclude(action=RULES_MOVE)
    yield from edits.filter(currency=line) if isinstance(line, Currency) else naming(edits, line)


def _of_arrival(seat: Attendance, events: EventQuerySet) -> EventQuerySet:
    theirs = Q(player=seat.player_id) | Q(details__latecomer=str(seat.player_id))
    return events.filter(theirs, session=seat.session_id, action=REFILL)


def _of_a_merged_place(seat: Attendance, events: EventQuerySet) -> EventQuerySet:
    return events.filter(player=seat.player_id, session=seat.session_id, action=SHEET_LINE)


_IN_USE = became("retired", False)

_USES = [
    Use(Trait, became("retired_at", None), _of_trait),
    Use(Character, became("retired_at", None), _of_character),
    Use(Character, lambda event, change: change.field == "player_id", _of_a_new_players_character),
    Use(Currency, _IN_USE, _of_currency),
    Use(SpendOption, _IN_USE, _of_option),
    Use(AwardReason, _IN_USE, _of_reason),
    *(
        Use(model, lambda event, change: event.action == RULES_ADD, _edits_of)
        for model in (Currency, SpendOption, AwardReason)
    ),
    Use(Moment, _IN_USE, lambda moment, events: events.filter(moment=moment)),
    Use(Attendance, became("status", Attendance.Status.PRESENT), _of_arrival),
    Use(Attendance, lambda event, change: change.field == "player_id", _of_a_merged_place),
    Use(Proposal, became("status", Proposal.Status.WAITING), proposals.replies_to),
]
