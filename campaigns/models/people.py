from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.core import signing
from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaigns.models.base import Record
from rules import names


class PersonManager(BaseUserManager["Person"]):
    def get_by_natural_key(self, username: str | None) -> "Person":
        return self.get(username=names.key(username or ""))

    def hosts(self) -> models.QuerySet["Person"]:
        return self.filter(is_host=True)


class Person(AbstractBaseUser):
    """An account. It needs no username until its holder wants to sign in with a password."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(max_length=names.MAX_NAME)
    username = models.CharField(max_length=names.MAX_NAME, unique=True, null=True, blank=True)
    is_host = models.BooleanField(default=False, help_text="May use the admin site.")
    created_at = models.DateTimeField(default=timezone.now)

    objects = PersonManager()

    USERNAME_FIELD = "username"

    class Meta:
        verbose_name_plural = "people"

    def __str__(self) -> str:
        return self.name

    @property
    def is_staff(self) -> bool:
        return self.is_host

    def get_username(self) -> str:
        return self.username or self.name

    def get_short_name(self) -> str:
        return self.name

    def has_perm(self, perm: str, obj: object = None) -> bool:
        return self.is_host

    def has_module_perms(self, app_label: str) -> bool:
        return self.is_host


class Install(models.Model):
    """The host's choices for this server. There is at most one row."""

    anyone_may_start_campaigns = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "This install"

    @classmethod
    def get(cls) -> "Install":
        return cls.objects.first() or cls.objects.get_or_create(pk=1)[0]


class PlayerQuerySet(models.QuerySet["Player"]):
    def seated(self) -> "PlayerQuerySet":
        return self.filter(retired_at=None)

    def owner(self) -> "Player":
        return self.get(role=Player.Role.OWNER)


class Player(Record):
    """A seat at one campaign's table. GMs are players too. Nobody need have claimed it."""

    class Role(models.TextChoices):
        PLAYER = "player"
        GM = "gm", "GM"
        OWNER = "owner"

    person = models.ForeignKey(Person, models.PROTECT, null=True, blank=True, related_name="seats")
    name = models.CharField(max_length=names.MAX_NAME)
    role = models.CharField(max_length=10, choices=Role, default=Role.PLAYER)
    is_guest = models.BooleanField(default=False, help_text="A name only, with no link.")
    created_at = models.DateTimeField(default=timezone.now)
    retired_at = models.DateTimeField(null=True, blank=True)
    merged_into = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, editable=False, related_name="former_seats"
    )

    objects = PlayerQuerySet.as_manager()

    class Meta:
        ordering = ["name"]
        default_related_name = "players"
        constraints = [
            models.UniqueConstraint(fields=["campaign", "person"], name="one_seat_each"),
            models.UniqueConstraint(
                fields=["campaign"], condition=Q(role="owner"), name="one_owner"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role != self.Role.PLAYER

    @property
    def is_owner(self) -> bool:
        return self.role == self.Role.OWNER

    @property
    def awaits_link(self) -> bool:
        return not (self.person_id or self.is_guest or self.retired_at)

    def outranks(self, other: "Player") -> bool:
        return self.Role.values.index(self.role) > self.Role.values.index(other.role)


class LinkQuerySet(models.QuerySet["Link"]):
    def open(self) -> "LinkQuerySet":
        return self.filter(used_at=None, expires_at__gt=timezone.now())

    def end(self) -> None:
        self.open().update(expires_at=timezone.now())


class Link(models.Model):
    """A single-use way in. Its token is signed with the secret key and is never stored.

    `person` is the account that it signs in to, which a seat's or host's link learns on use.
    """

    class Kind(models.TextChoices):
        HOST = "host"
        SEAT = "seat"
        DEVICE = "device"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    kind = models.CharField(max_length=10, choices=Kind)
    player = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="links")
    person = models.ForeignKey(Person, models.PROTECT, null=True, blank=True, related_name="links")
    expires_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True, blank=True)
    used_with = models.CharField(max_length=64, blank=True, editable=False)

    objects = LinkQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.get_kind_display()} link for {self.player or self.person or 'the host'}"

    @staticmethod
    def signer() -> signing.Signer:
        return signing.Signer(salt="boonkeeper.link", sep=".")

    @property
    def path(self) -> str:
        return f"/join/{self.signer().sign(self.id.hex)}"
