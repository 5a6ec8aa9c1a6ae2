from django.db import models
from django.db.models import Q

from campaigns.models.base import Record
from campaigns.models.campaign import Campaign
from campaigns.models.characters import Character
from campaigns.models.people import Player
from campaigns.models.prepared import prepared

MAX_SESSION_NOTES = 10_000


class SessionQuerySet(models.QuerySet["Session"]):
    def held(self) -> "SessionQuerySet":
        return self.exclude(status=Session.Status.CANCELLED)

    def on_now(self) -> "Session | None":
        return next(iter(self.filter(status=Session.Status.OPEN).order_by()), None)


class Session(Record):
    class Status(models.TextChoices):
        OPEN = "open"
        CLOSED = "closed"
        RECORDED = "recorded", "Recorded afterwards"
        CANCELLED = "cancelled"

    number = models.PositiveIntegerField()
    date = models.DateField()
    status = models.CharField(max_length=10, choices=Status)
    gm = models.ForeignKey(Player, models.PROTECT, related_name="sessions_run", verbose_name="GM")
    gm_stepped_down = models.BooleanField(
        default=False, editable=False, help_text="As a GM, and so no longer runs this session."
    )
    notes = models.TextField(max_length=MAX_SESSION_NOTES, blank=True)
    started_at = models.DateTimeField(null=True, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True, help_text="When it first closed.")

    objects = SessionQuerySet.as_manager()

    class Meta:
        ordering = ["-date", "-number"]
        default_related_name = "sessions"
        indexes = [models.Index(fields=["campaign", "date", "number"])]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"], condition=Q(status="open"), name="one_open_session"
            ),
            models.UniqueConstraint(
                fields=["campaign", "number"],
                condition=~Q(status="cancelled"),
                name="one_session_per_number",
            ),
        ]

    def __str__(self) -> str:
        return f"Session {self.number}"

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN

    def is_run_by(self, player: Player) -> bool:
        return player.is_gm or (player.pk == self.gm_id and not self.gm_stepped_down)


@prepared
def _open(campaign: Campaign) -> models.QuerySet[Session]:
    return campaign.sessions.filter(status=Session.Status.OPEN).order_by()


def on_now(campaign: Campaign) -> Session | None:
    return _open.first(campaign)


class AttendanceQuerySet(models.QuerySet["Attendance"]):
    def came(self) -> "AttendanceQuerySet":
        return self.exclude(status=Attendance.Status.ABSENT)

    def at_table(self) -> "AttendanceQuerySet":
        return self.filter(status=Attendance.Status.PRESENT)


class Attendance(Record):
    """A player at a session, with the character they play. The session's GM is not counted."""

    class Status(models.TextChoices):
        PRESENT = "present"
        LEFT = "left", "Left early"
        ABSENT = "absent"

    session = models.ForeignKey(Session, models.PROTECT)
    player = models.ForeignKey(Player, models.PROTECT)
    character = models.ForeignKey(Character, models.PROTECT, null=True, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.PRESENT)
    was_on_sheet = models.BooleanField(default=False, editable=False)

    objects = AttendanceQuerySet.as_manager()

    class Meta:
        default_related_name = "attendances"
        constraints = [models.UniqueConstraint(fields=["session", "player"], name="present_once")]

    def __str__(self) -> str:
        return f"{self.player} at {self.session}"
