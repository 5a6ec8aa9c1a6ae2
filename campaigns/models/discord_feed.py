"""A campaign's feed to a Discord channel, and the messages that wait to go there."""

from django.db import models

from campaigns.models.base import Record
from campaigns.models.sessions import Session


class Webhook(Record):
    class Trouble(models.TextChoices):
        GONE = "gone", "The webhook was deleted"
        WRONG_TOKEN = "wrong-token", "Discord does not accept the address"
        NEEDS_THREAD = "needs-thread", "That channel is a forum"
        WRONG_THREAD = "wrong-thread", "Discord cannot post in that thread"
        FORBIDDEN = "forbidden", "Discord does not let the webhook post"
        TOO_FAST = "too-fast", "Discord asked for a pause"
        UNREACHABLE = "unreachable", "Discord cannot be reached"
        NO_ANSWER = "no-answer", "Discord did not answer"
        REJECTED = "rejected", "Discord refused a message"

    secret = models.CharField(max_length=250, editable=False, help_text="The address's ID/TOKEN.")
    thread = models.CharField(max_length=20, blank=True)
    topics = models.JSONField(default=list, blank=True)

    cursor = models.BigIntegerField(help_text="The number of the last event that was looked at.")
    game_at = models.DateTimeField(null=True, blank=True, help_text="The game last announced.")
    is_reminded = models.BooleanField(default=False, help_text="Of that game.")

    trouble = models.CharField(max_length=16, choices=Trouble, blank=True)
    failures = models.PositiveIntegerField(default=0, help_text="In a row.")
    paused_until = models.DateTimeField(null=True, blank=True)
    leased_until = models.DateTimeField(null=True, blank=True, help_text="While a process sends.")

    NEED_A_NEW_ADDRESS = (Trouble.GONE, Trouble.WRONG_TOKEN)
    NEED_A_THREAD = (Trouble.NEEDS_THREAD, Trouble.WRONG_THREAD)
    # These stop the feed until a GM mends it.
    STOPS = (*NEED_A_NEW_ADDRESS, *NEED_A_THREAD, Trouble.FORBIDDEN)

    class Meta:
        default_related_name = "webhooks"
        verbose_name = "Discord feed"
        constraints = [models.UniqueConstraint(fields=["campaign"], name="one_webhook")]

    def __str__(self) -> str:
        return "The Discord feed"


class PostQuerySet(models.QuerySet["Post"]):
    def waiting(self) -> "PostQuerySet":
        return self.filter(status=Post.Status.WAITING)


class Post(models.Model):
    """It names its subject and holds no text, which is worded only as it is sent.

    So what is undone, redacted or made secret while it waits never reaches the channel.
    """

    class Kind(models.TextChoices):
        TEST = "test", "A test"
        RECAP = "recap", "A recap"
        NEXT_GAME = "next-game", "The next game"
        REMINDER = "reminder", "A reminder of the next game"
        CALLED_OFF = "called-off", "A game called off"
        REQUESTS = "requests", "Requests that wait"
        LEVELS = "levels", "New levels"
        PLAY = "play", "Play"

    class Status(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        UNSURE = "unsure", "Sent twice with no answer"
        REJECTED = "rejected", "Refused by Discord"
        DROPPED = "dropped", "Dropped unsent"

    webhook = models.ForeignKey(Webhook, models.CASCADE)
    kind = models.CharField(max_length=16, choices=Kind)
    session = models.ForeignKey(Session, models.CASCADE, null=True, blank=True)
    first_event = models.BigIntegerField(default=0)
    last_event = models.BigIntegerField(default=0)
    made_at = models.DateTimeField()

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    lines_sent = models.PositiveIntegerField(default=0, help_text="A long one goes in parts.")
    unanswered = models.PositiveSmallIntegerField(default=0, help_text="Tries of the next part.")
    digest = models.CharField(max_length=64, blank=True, help_text="Of the words that were sent.")

    objects = PostQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        default_related_name = "posts"
        verbose_name = "Discord message"

    def __str__(self) -> str:
        return self.get_kind_display()
