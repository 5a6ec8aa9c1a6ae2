"""The append-only ledger. Only `campaigns.ledger` writes these rows."""

from datetime import date
from typing import Any

from django.db import models
from django.db.models import Q
from django.db.models.functions import Coalesce

from campaigns import registry
from campaigns.models.base import Record
from campaigns.models.characters import Character, Trait
from campaigns.models.currencies import AwardReason, Currency, SpendOption
from campaigns.models.holders import AnyHolder, SharedHolder
from campaigns.models.moments import Moment
from campaigns.models.people import Player
from campaigns.models.sessions import Session
from campaigns.models.stories import Chapter, Part
from campaigns.models.typed_words import GAP, DetailsField, LabelField

Owner = Player | Character | Trait | Session | Part | SharedHolder
OWNER_FIELDS = ("player", "character", "trait", "session", "part", "sharedholder")
MAX_LABEL = 300


def _exactly_one(fields: tuple[str, ...]) -> Q:
    cases = [Q(*((f"{each}__isnull", each != one) for each in fields)) for one in fields]
    return Q(*cases, _connector=Q.OR)


def account_kinds() -> list[tuple[str, str]]:
    """A function, so that a system's new kind of account needs no migration."""
    added = {kind.name: kind.label for system in registry.systems() for kind in system.accounts}
    return list((dict(Account.Kind.choices) | added).items())


class Account(Record):
    """Something counted, for one owner."""

    class Kind(models.TextChoices):
        CURRENCY = "currency", "points"
        BANKED = "banked", "banked uses"
        CHECKS = "checks", "checks"
        RANKS = "ranks", "ranks"
        DAMAGE = "damage", "damage bonus"
        DEATHS = "deaths", "deaths"
        POOL_FORTUNE = "pool-fortune", "table Fortune"
        POOL_CALAMITY = "pool-calamity", "Calamity"
        CONFIDENCE = "confidence", "Confidence spent"
        FATIGUE = "fatigue", "Fatigue"

    kind = models.CharField(max_length=16, choices=account_kinds)
    currency = models.ForeignKey(Currency, models.PROTECT, null=True, blank=True)
    option = models.ForeignKey(SpendOption, models.PROTECT, null=True, blank=True)
    player = models.ForeignKey(Player, models.PROTECT, null=True, blank=True)
    character = models.ForeignKey(Character, models.PROTECT, null=True, blank=True)
    trait = models.ForeignKey(Trait, models.PROTECT, null=True, blank=True)
    session = models.ForeignKey(Session, models.PROTECT, null=True, blank=True)
    part = models.ForeignKey(Part, models.PROTECT, null=True, blank=True)
    sharedholder = models.ForeignKey(SharedHolder, models.PROTECT, null=True, blank=True)
    balance = models.BigIntegerField(default=0)
    ceiling = models.PositiveIntegerField(null=True, blank=True)
    entry_count = models.PositiveIntegerField(default=0)

    class Meta:
        default_related_name = "accounts"
        constraints = [
            models.CheckConstraint(condition=_exactly_one(OWNER_FIELDS), name="one_account_owner"),
            models.CheckConstraint(
                condition=Q(kind="currency") | Q(balance__gte=0), name="only_currencies_owe"
            ),
            models.UniqueConstraint(
                Coalesce(*OWNER_FIELDS),
                "kind",
                Coalesce("currency", "option", "campaign"),
                name="one_account_of_a_kind",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.owner}: {self.what}"

    @property
    def owner(self) -> Owner:
        owner: Owner = next(getattr(self, f) for f in OWNER_FIELDS if getattr(self, f"{f}_id"))
        return owner

    @property
    def what(self) -> str:
        return str(self.currency or self.option or self.get_kind_display())

    @property
    def most(self) -> int | None:
        return self.currency.cap_on_earning if self.currency else self.ceiling


class Batch(Record):
    """The events of one request. Its key makes a repeat of that request count once."""

    actor = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, db_index=False)
    outsider = models.CharField(max_length=20, blank=True, help_text="The host, or a command.")
    action = models.CharField(max_length=60)
    key = models.CharField(max_length=100)
    fingerprint = models.CharField(max_length=64)
    outcome = models.UUIDField(null=True, blank=True, help_text="What the action made, if any.")
    at = models.DateTimeField()

    class Meta:
        default_related_name = "batches"
        verbose_name_plural = "batches"
        indexes = [models.Index(fields=["actor", "at"])]
        constraints = [
            models.UniqueConstraint(
                "key", "campaign", Coalesce("actor", "campaign"), name="one_use"
            )
        ]

    def __str__(self) -> str:
        return f"{self.action} by {self.author}"

    @property
    def author(self) -> str:
        return self.actor.name if self.actor else self.outsider


class EventQuerySet(models.QuerySet["Event"]):
    def standing(self) -> "EventQuerySet":
        """What happened and has not been taken back."""
        # For `reverses=None` SQLite would pick that column's unique index, and read all history.
        return self.exclude(reverses__isnull=False).filter(reversal__isnull=True)


class Event(Record):
    """One indivisible thing that happened, in the words of its day."""

    number = models.BigIntegerField(help_text="Posting order within the campaign.")
    batch = models.ForeignKey(Batch, models.PROTECT)
    action = models.CharField(max_length=40)
    label: "models.CharField[str, str]" = LabelField(max_length=MAX_LABEL)
    summary = models.CharField(max_length=MAX_LABEL, blank=True)
    details: "models.JSONField[Any, Any]" = DetailsField(default=dict, blank=True)
    at = models.DateTimeField()
    day = models.DateField()

    # Meta's longer indexes serve the keys that have none of their own.
    player = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, db_index=False)
    character = models.ForeignKey(Character, models.PROTECT, null=True, blank=True, db_index=False)
    session = models.ForeignKey(Session, models.PROTECT, null=True, blank=True, db_index=False)
    chapter = models.ForeignKey(Chapter, models.PROTECT, null=True, blank=True)
    currency = models.ForeignKey(Currency, models.PROTECT, null=True, blank=True, db_index=False)
    reason = models.ForeignKey(AwardReason, models.PROTECT, null=True, blank=True)
    option = models.ForeignKey(SpendOption, models.PROTECT, null=True, blank=True)

    sharedholder = models.ForeignKey(SharedHolder, models.PROTECT, null=True, blank=True)
    moment = models.ForeignKey(Moment, models.PROTECT, null=True, blank=True)
    reverses = models.OneToOneField(
        "self", models.PROTECT, null=True, blank=True, related_name="reversal"
    )
    rests_on = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, related_name="dependants"
    )
    once = models.CharField(max_length=200, blank=True, help_text="No two that stand share one.")
    is_private = models.BooleanField(default=False, help_text="For its player and the GMs only.")
    is_final = models.BooleanField(default=False, help_text="Has an opposite instead of an undo.")
    by_chance = models.BooleanField(default=False, help_text="The app rolled or drew for it.")

    objects = EventQuerySet.as_manager()

    class Meta:
        default_related_name = "events"
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="event_order")]
        indexes = [
            *(
                models.Index(fields=[subject, "number"], name=f"event_by_{subject}")
                for subject in ("player", "character", "session", "currency")
            ),
            models.Index(fields=["campaign", "once"], name="event_once"),
            # For a player's latest sheet, and then for its lines.
            *(
                models.Index(
                    fields=["player", "currency", then],
                    condition=Q(reason__isnull=False),
                    name=f"award_by_{then}",
                )
                for then in ("number", "session")
            ),
        ]

    def __str__(self) -> str:
        return self.label

    @property
    def date(self) -> date:
        return self.session.date if self.session else self.day

    @property
    def subject(self) -> Character | Player | None:
        return self.character if self.character_id else self.player

    @property
    def holder(self) -> AnyHolder | None:
        """Whose points it is about. For the party's, `subject` is the player who used them."""
        return self.sharedholder if self.sharedholder_id else self.subject

    @property
    def audience(self) -> dict[str, Any]:
        """The fields that decide who sees it. One that repeats its label needs them too."""
        subjects = ("player", "character", "sharedholder", "session", "chapter", "currency")
        ids = {f"{name}_id": getattr(self, f"{name}_id") for name in subjects}
        return {"is_private": self.is_private, **ids}

    @property
    def has_note(self) -> bool:
        return self._has("note") and bool(self.note.text)

    @property
    def typed_words(self) -> str:
        return self.note.words if GAP in vars(self)["label"] and self._has("note") else ""

    @property
    def is_reversed(self) -> bool:
        return self._has("reversal")

    @property
    def can_be_reversed(self) -> bool:
        return not (self.is_final or self.reverses_id or self.is_reversed)

    def _has(self, relation: str) -> bool:
        # `hasattr` words an exception for each one that is missing, and on a page most are.
        joined = self._state.fields_cache
        return joined[relation] is not None if relation in joined else hasattr(self, relation)


class Entry(models.Model):
    """One line of an event."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="entries")
    account = models.ForeignKey(Account, models.PROTECT, related_name="entries", db_index=False)
    position = models.PositiveIntegerField(help_text="Counts the account's entries from 1.")
    amount = models.BigIntegerField()
    balance_after = models.BigIntegerField()
    label = models.CharField(max_length=MAX_LABEL, blank=True, help_text="Where not the event's.")

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.CheckConstraint(condition=~Q(amount=0), name="entry_is_not_zero"),
            models.UniqueConstraint(fields=["account", "position"], name="entry_order"),
        ]

    def __str__(self) -> str:
        return f"{self.amount:+}"


class Note(models.Model):
    """An event's free text, kept apart so that the host can redact it."""

    event = models.OneToOneField(Event, models.PROTECT, primary_key=True, related_name="note")
    text = models.TextField(blank=True)
    words = models.TextField(blank=True, default="", help_text="What fills the gap in its label.")

    def __str__(self) -> str:
        return self.text


class Rewrite(Record):
    """An edit to a row's free text. Its event keeps only this id, so that the host can erase it."""

    row = models.UUIDField(help_text="The session or card.")
    before = models.TextField(blank=True)
    after = models.TextField(blank=True)

    class Meta:
        default_related_name = "rewrites"

    def __str__(self) -> str:
        return "An edit to some notes"
