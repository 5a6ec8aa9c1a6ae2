"""Who may undo what. Pages ask before they show a button, and the action asks again."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce
from django.utils.functional import cached_property

from campaigns.ledger import changes
from campaigns.models import Account, Entry, Event, Player
from campaigns.models.ledger import OWNER_FIELDS
from campaigns.models.prepared import prepared
from campaigns.queries import runs

UNDO_WINDOW = timedelta(minutes=5)
# A page asks about its lines newest first, and reading this far back serves them all at once.
_LOOK_BACK = 200


@dataclass
class UndoRights:
    player: Player | None
    now: datetime
    # All that is being undone at once. A run of quick taps counts as one action.
    together: Sequence[Event] = ()
    _finals: tuple[int, list[Event]] | None = field(default=None, init=False, repr=False)

    def allows(self, event: Event) -> bool:
        return event.can_be_reversed and not self.why_not(event)

    def runs(self, event: Event) -> bool:
        """As a GM, as the GM of its session, or as its Storyguide."""
        player = self.player
        if player is None or player.is_gm:
            return True
        if event.chapter:
            story = event.chapter.story
            # A guide may neither refund spends at will, nor take back what a GM approved.
            is_theirs = event.currency_id is None or story.guide_is_appointed
            return story.is_run_by(player) and is_theirs and event.option_id is None
        if event.session is None or not event.session.is_run_by(player):
            return False
        # The GM of one session earns nothing in it, so nor may they refund or revive their own.
        if event.character_id and event.player_id == player.pk:
            return False
        return not (event.currency_id and event.pk in self._paid)

    def leaves_others_alone(self, event: Event) -> bool:
        """Whether its entries can be reversed with no other event going too."""
        if self.player and event.number == self.player.campaign.last_event:
            return True
        return not _entangled(event.pk)

    def is_overtaken(self, event: Event) -> bool:
        """Whether a later event that has no undo rests on it, or edited one of its rows."""
        if self._finals is None or event.number < self._finals[0]:
            self._finals = event.number - _LOOK_BACK, _finals_around(event.campaign_id, event.pk)
        rows = {change.id for change in changes.kept_in(event)}
        return any(
            final.rests_on_id == event.pk or any(c.id in rows for c in changes.kept_in(final))
            for final in self._finals[1]
            if final.number > event.number
        )

    def why_not(self, event: Event) -> str:
        if self.runs(event):
            return ""
        if self.player and event.batch.actor_id != self.player.pk:
            return "Only a GM can undo someone else's action."
        if event.by_chance:
            return "The app rolled or drew for that, so only a GM can undo it."
        if self.now - event.at > UNDO_WINDOW:
            return "After five minutes, only a GM can undo that."
        if event.batch_id != self._latest_batch and event not in self._latest_run:
            return "You can undo only your latest action. A GM can undo any."
        return ""

    @cached_property
    def _paid(self) -> set[UUID]:
        return set(_paid_on_own_nights(self.player))

    @cached_property
    def _latest_run(self) -> Sequence[Event]:
        has_the_latest = any(each.batch_id == self._latest_batch for each in self.together)
        return self.together if has_the_latest and runs.is_run(self.together) else ()

    @cached_property
    def _latest_batch(self) -> UUID | None:
        return _last_batch.first(self.player, self.now - UNDO_WINDOW)


@prepared
def _finals_around(campaign: UUID, event: UUID) -> QuerySet[Event]:
    """Only those that can stand in an undo's way."""
    since = Event.objects.filter(pk=event).values(since=F("number") - _LOOK_BACK)
    later = Event.objects.standing().filter(campaign=campaign, number__gt=Subquery(since))
    return later.filter(Q(rests_on__isnull=False) | Q(details__has_key="changes"), is_final=True)


@prepared
def _last_batch(actor: Player | None, since: datetime) -> QuerySet[Event, UUID]:
    own = Event.objects.standing().filter(batch__actor=actor, batch__at__gte=since, is_final=False)
    return own.order_by("-number").values_list("batch", flat=True)[:1]


@prepared
def _paid_on_own_nights(player: Player | None) -> QuerySet[Entry, UUID]:
    purses = Account.objects.filter(Q(player=player) | Q(character__player=player))
    paid = Entry.objects.filter(account__in=purses, amount__lt=0, event__session__gm=player)
    return paid.values_list("event", flat=True)


@prepared
def _entangled(event: UUID) -> QuerySet[Event, UUID]:
    left = F("account__balance") - F("amount")
    most = Coalesce("account__ceiling", "account__currency__cap")
    entries = Entry.objects.filter(event=OuterRef("pk")).alias(left=left, most=most)
    out_of_bounds = entries.filter(Q(left__lt=0) | Q(left__gt=F("most")))
    dependants = Event.objects.filter(rests_on=OuterRef("pk"))
    either = Exists(out_of_bounds) | Exists(dependants)
    return Event.objects.filter(either, pk=event).values_list("pk", flat=True)


def results_of_undoing(events: Iterable[Event]) -> list[tuple[Account, int]]:
    """Each account that these events alone moved, with its balance without them."""
    standing = Event.objects.standing().filter(pk__in=[event.pk for event in events])
    accounts = Account.objects.filter(entries__event__in=standing).annotate(
        net=Sum("entries__amount")
    )
    return [
        (account, account.balance - account.net)
        for account in accounts.select_related("currency", "option", *OWNER_FIELDS)
        if account.net
    ]
