from collections.abc import Collection, Iterable, Iterator

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from campaigns.ledger import changes
from campaigns.ledger.events import (
    BARGAIN_REFUSED,
    PLEDGE,
    PROPOSAL_CANCELLED,
    PROPOSAL_DECLINED,
    PROPOSAL_MAKE,
    PROPOSAL_QUOTE,
    PROPOSAL_WITHDRAWN,
    SPEND,
)
from campaigns.ledger.kinds import AnyKind
from campaigns.models import Campaign, Event, Player, Proposal, Session
from campaigns.models.ledger import EventQuerySet
from campaigns.models.prepared import attach, prepared, with_ids
from rules.currency import AwardedAt

RECENT = 10
TURNED_DOWN: dict[str, AnyKind] = {
    Proposal.Status.DECLINED: PROPOSAL_DECLINED,
    Proposal.Status.WITHDRAWN: PROPOSAL_WITHDRAWN,
    Proposal.Status.CANCELLED: PROPOSAL_CANCELLED,
}
# The actions that say yes. What they post is the answer.
ACCEPTING = (
    *("approve", "accept", "pledge", "approve_awards", "post_awards"),
    *("approve_claim", "take_bargain", "agree_to_quote"),
)


def waiting_in(campaign: Campaign) -> list[Proposal]:
    """Nothing can be bought for a retired player, or with points that are switched off."""
    waiting = _waiting(campaign)
    attach(attach(attach(waiting, "reason"), "currency"), "campaign", known=[campaign])
    attach([each.option.currency for each in waiting if each.option], "campaign", known=[campaign])
    return [each for each in waiting if _can_be_granted(each, campaign)]


def _can_be_granted(proposal: Proposal, campaign: Campaign) -> bool:
    if reason := proposal.reason:
        is_in_use = reason.currency.is_used_in(campaign) and not reason.retired
        return is_in_use and not proposal.player.retired_at
    option = proposal.option
    return option is None or (option.is_used_in(campaign) and not proposal.proposer.retired_at)


@prepared
def _waiting(campaign: Campaign) -> QuerySet[Proposal]:
    waiting = campaign.proposals.waiting()
    return waiting.select_related("proposer", "decider", "character", "option__currency")


def asks(proposal: Proposal, player: Player, tonight: Session | None) -> bool:
    """Whether it belongs in this player's inbox. A call for help goes to everyone else."""
    if proposal.kind == Proposal.Kind.JOINT:
        return proposal.proposer_id != player.pk
    if proposal.decider_id:
        return proposal.decider_id == player.pk
    if player.is_gm:
        return True
    runs_tonight = tonight is not None and tonight.is_run_by(player)
    return runs_tonight and is_for_tonights_gm(proposal) and proposal.proposer_id != player.pk


def is_for_tonights_gm(proposal: Proposal) -> bool:
    """Whether someone who only runs the session may give the GM's answer."""
    if proposal.kind == Proposal.Kind.CLAIM:
        return proposal.award.currency.awarded_at == AwardedAt.SESSION
    return proposal.kind in (Proposal.Kind.PURCHASE, Proposal.Kind.QUOTE)


def answered(player: Player) -> QuerySet[Proposal]:
    """The latest answers to the player's own requests.

    Version 1.0 left a request accepted when its purchase was undone. That one `was_undone`.
    """
    undos = Event.objects.filter(
        player=Coalesce(OuterRef("decider"), OuterRef("proposer")),
        reverses__at=OuterRef("resolved_at"),
        reverses__action=SPEND,
    )
    requests = player.proposals_made.exclude(resolved_at=None)
    return requests.annotate(was_undone=Exists(undos)).order_by("-resolved_at")[:RECENT]


def made_by(events: Iterable[Event]) -> dict[Event, Proposal]:
    """The request that each made, of those that made one."""
    return _edited_by(event for event in events if event.action == PROPOSAL_MAKE)


def priced_by(events: Iterable[Event]) -> dict[Event, Proposal]:
    """The request that each quoted a price for, of those that did."""
    return _edited_by(event for event in events if event.action == PROPOSAL_QUOTE)


def quotes_of(proposal: Proposal, events: EventQuerySet) -> EventQuerySet:
    quotes = events.filter(action=PROPOSAL_QUOTE, player=proposal.proposer_id)
    return quotes.filter(details__request=str(proposal.pk)).order_by("number")


def _edited_by(events: Iterable[Event]) -> dict[Event, Proposal]:
    ids = {event: change.row_id for event in events for change in changes.kept_in(event)}
    found = {each.pk: each for each in with_ids(Proposal, list(ids.values()))}
    return {event: found[pk] for event, pk in ids.items() if pk in found}


def say_how_they_stand(events: Iterable[Event]) -> None:
    """A request's line was written while it waited. Nothing here is saved."""
    for event, asked in made_by(events).items():
        if not asked.is_waiting:
            event.summary = asked.get_status_display()
        elif asked.kind == Proposal.Kind.QUOTE and not asked.needs_a_price:
            event.summary = "Quoted"


def events_since(proposal: Proposal) -> EventQuerySet:
    return Event.objects.standing().filter(campaign=proposal.campaign_id, at__gt=proposal.made_at)


def replies_to(proposal: Proposal, events: EventQuerySet) -> Iterator[Event]:
    """Its quotes, its pledges and its answer."""
    yield from quotes_of(proposal, events)
    pledges = {str(pk) for pk in proposal.pledges.values_list("pk", flat=True)}
    for event in events.filter(action=PLEDGE, option=proposal.option_id):
        if any(change.id in pledges for change in changes.kept_in(event)):
            yield event
    yield from _answer_to(proposal, events)


def left_unanswered_without(undone: Collection[Event]) -> Iterator[Proposal]:
    """The requests whose answer is wholly among these events."""
    campaigns = {event.campaign_id for event in undone}
    standing = Event.objects.standing().filter(batch__in={event.batch_id for event in undone})
    moments = {event.at for event in undone}
    for proposal in Proposal.objects.filter(campaign__in=campaigns, resolved_at__in=moments):
        answer = set(_answer_to(proposal, standing))
        if answer and answer.issubset(undone):
            yield proposal


def cancelled_by(events: Collection[Event]) -> EventQuerySet:
    """The cancelling of requests that came with these events, as with the end of a story."""
    causes = [event for event in events if not (event.reason_id or event.is_final)]
    together = Q(batch__in={event.batch_id for event in causes}, rests_on=None)
    return Event.objects.standing().filter(
        together | Q(rests_on__in=causes), action=PROPOSAL_CANCELLED
    )


def _answer_to(proposal: Proposal, events: EventQuerySet) -> list[Event]:
    """An answer's events bear the very moment at which it resolved the request."""
    if proposal.resolved_at is None:
        return []
    events = events.filter(at=proposal.resolved_at)
    if proposal.status != Proposal.Status.ACCEPTED:
        noes = [TURNED_DOWN[proposal.status], BARGAIN_REFUSED]
        refusals = events.filter(action__in=noes, player=proposal.player)
        return [e for e in refusals if e.label.partition(": ")[2] in proposal.label]
    paid = events.filter(batch__action__in=ACCEPTING, currency__isnull=False)
    if proposal.kind == Proposal.Kind.AWARDS:
        return list(paid.filter(chapter=proposal.chapter_id))
    return list(paid.filter(player=proposal.decider_id or proposal.proposer_id))
