"""What needs doing by a GM now. Each chore goes from their home once it is done."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from campaigns.ledger.events import IMPORT_LINE, OPENING
from campaigns.models import Attendance, Campaign, Player, Session, Webhook
from campaigns.models.prepared import prepared
from campaigns.queries.seating import seated, usual_characters
from campaigns.queries.viewer import Viewer
from rules.currency import AwardedAt


@dataclass
class Chores:
    viewer: Viewer

    @cached_property
    def is_new(self) -> bool:
        return not (self.viewer.session or self._last_session or self._campaign.stories.exists())

    @property
    def has_imported(self) -> bool:
        return self._campaign.events.standing().filter(action__in=[IMPORT_LINE, OPENING]).exists()

    @cached_property
    def players(self) -> list[Player]:
        return [each for each in seated(self._campaign) if not each.is_gm]

    @property
    def without_link(self) -> list[str]:
        """After the first night, someone who never opened theirs is taken to have no phone."""
        last = self._last_session
        return [
            player.name
            for player in self.players
            if player.awaits_link
            and (last is None or self._campaign.day_of(player.created_at) > last.date)
        ]

    @cached_property
    def without_character(self) -> list[Player]:
        regulars = [player for player in self.players if not player.is_guest]
        if not (regulars and self.viewer.has_characters):
            return []
        playing = usual_characters(regulars)
        return [player for player in regulars if player.pk not in playing]

    @property
    def session_left_on(self) -> Session | None:
        session = self.viewer.session
        is_old = session and session.date < self._campaign.day_of(timezone.now())
        return session if is_old else None

    @property
    def session_without_awards(self) -> Session | None:
        """The last one, at a table that pays something every night."""
        last = self._last_session
        if last is None or last.status != Session.Status.CLOSED or vars(last)["had_sheet"]:
            return None
        nightly = [each for each in self.viewer.currencies if each.awarded_at == AwardedAt.SESSION]
        routine = self._campaign.reasons.filter(currency__in=nightly, routine=True, retired=False)
        return last if routine.exists() else None

    @cached_property
    def stopped_feed(self) -> Webhook | None:
        return _stopped_feed.first(self._campaign)

    @property
    def _campaign(self) -> Campaign:
        return self.viewer.campaign

    @cached_property
    def _last_session(self) -> Session | None:
        return _latest_over.first(self._campaign)


@prepared
def _latest_over(campaign: Campaign) -> QuerySet[Session]:
    on_sheet = Attendance.objects.filter(session=OuterRef("pk"), was_on_sheet=True)
    over = campaign.sessions.held().exclude(status=Session.Status.OPEN)
    return over.annotate(had_sheet=Exists(on_sheet))[:1]


@prepared
def _stopped_feed(campaign: Campaign) -> QuerySet[Webhook]:
    return campaign.webhooks.filter(trouble__in=Webhook.STOPS)
