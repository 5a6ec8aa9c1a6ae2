"""Who may undo what. Pages ask before they show a button, and the action asks again."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import QuerySet, Sum
from django.utils.functional import cached_property

from campaigns.models import Account, Event, Player
from campaigns.models.ledger import OWNER_FIELDS
from campaigns.models.prepared import prepared

UNDO_WINDOW = timedelta(minutes=5)


@dataclass
class UndoRights:
    player: Player | None
    now: datetime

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
        return event.session is not None and event.session.is_run_by(player)

    def why_not(self, event: Event) -> str:
        if self.runs(event):
            return ""
        if self.player and event.batch.actor_id != self.player.pk:
            return "Only a GM can undo someone else's action."
        if event.by_chance:
            return "The app rolled or drew for that, so only a GM can undo it."
        if self.now - event.at > UNDO_WINDOW:
            return "After five minutes, only a GM can undo that."
        if event.batch_id != self._latest_batch:
            return "You can undo only your latest action. A GM can undo any."
        return ""

    @cached_property
    def _latest_batch(self) -> UUID | None:
        return _last_batch.first(self.player, self.now - UNDO_WINDOW)


@prepared
def _last_batch(actor: Player | None, since: datetime) -> QuerySet[Event, UUID]:
    own = Event.objects.standing().filter(batch__actor=actor, batch__at__gte=since, is_final=False)
    return own.order_by("-number").values_list("batch", flat=True)[:1]


def results_of_undoing(events: Iterable[Event]) -> list[tuple[Account, int]]:
    """Each account that would move, with its new balance."""
    standing = Event.objects.standing().filter(pk__in=[event.pk for event in events])
    accounts = Account.objects.filter(entries__event__in=standing).annotate(
        net=Sum("entries__amount")
    )
    return [
        (account, account.balance - account.net)
        for account in accounts.select_related("currency", "option", *OWNER_FIELDS)
        if account.net
    ]
