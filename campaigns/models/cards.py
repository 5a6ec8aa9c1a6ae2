"""The Fate deck's cards. Where each one lies is worked out from the events that stand."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaigns.models.base import Record, choices
from campaigns.models.characters import Character
from campaigns.models.ledger import Event
from campaigns.models.people import Player
from rules.fate_deck import MAX_CARD_NAME, Colour


class DeckQuerySet(models.QuerySet["Deck"]):
    def in_use(self) -> "Deck | None":
        return self.filter(status=Deck.Status.IN_USE).first()

    def preview(self) -> "Deck | None":
        return self.filter(status=Deck.Status.PREVIEW).first()


class Deck(Record):
    """A deck in the app. A campaign with none in use plays with real cards."""

    class Status(models.TextChoices):
        PREVIEW = "preview"
        IN_USE = "in-use"
        PUT_AWAY = "put-away"

    status = models.CharField(max_length=10, choices=Status, default=Status.PREVIEW)
    lacks = models.CharField(max_length=40, blank=True, help_text="What its list left unsaid.")
    created_at = models.DateTimeField(default=timezone.now)

    objects = DeckQuerySet.as_manager()

    class Meta:
        default_related_name = "decks"
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "status"],
                condition=~Q(status="put-away"),
                name="one_deck_and_one_preview",
            )
        ]

    def __str__(self) -> str:
        return "The Fate deck"

    @property
    def is_preview(self) -> bool:
        return self.status == self.Status.PREVIEW


class Face(Record):
    """What a card shows. A real card need not be named."""

    name = models.CharField(max_length=MAX_CARD_NAME, blank=True)
    colour = models.CharField(max_length=12, choices=choices(Colour), blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        if self.name and self.colour:
            return f"{self.name} ({self.colour})"
        article = "an" if self.colour == Colour.ARTIFACT else "a"
        return self.name or f"{article} {self.colour} card"

    @property
    def rule(self) -> Colour | None:
        return Colour(self.colour) if self.colour else None


class Card(Face):
    """A line of a deck. One with no colour is never drawn."""

    deck = models.ForeignKey(Deck, models.PROTECT, db_index=False)
    position = models.PositiveIntegerField()
    count = models.PositiveIntegerField()
    not_found = models.BooleanField(default=False, help_text="Scryfall does not know the name.")

    class Meta:
        default_related_name = "cards"
        constraints = [models.UniqueConstraint(fields=["deck", "position"], name="card_order")]


class Draw(Face):
    """A card drawn on a natural 1, as it read that day. A real card has no `card`."""

    event = models.OneToOneField(Event, models.PROTECT, related_name="draw")
    card = models.ForeignKey(Card, models.PROTECT, null=True, blank=True)
    copy = models.PositiveIntegerField(default=0, help_text="Which of the card's copies.")
    reshuffled = models.BooleanField(default=False, help_text="The deck ran out just before.")

    class Meta:
        default_related_name = "draws"


class Special(Record):
    """A Special Character, from its purchase on. It counts while the purchase stands."""

    purchase = models.OneToOneField(Event, models.PROTECT, related_name="special")
    player = models.ForeignKey(Player, models.PROTECT)
    last_step = models.ForeignKey(
        Event, models.PROTECT, related_name="+", help_text="What the next step rests on."
    )
    rolled_level = models.PositiveSmallIntegerField(null=True, blank=True)
    level = models.PositiveSmallIntegerField(null=True, blank=True)
    character = models.OneToOneField(
        Character, models.PROTECT, null=True, blank=True, related_name="special"
    )

    class Meta:
        default_related_name = "specials"
        verbose_name = "Special Character"

    def __str__(self) -> str:
        return f"{self.player}'s Special Character"


class SpecialCard(Face):
    """One of a Special Character's ten cards. It counts while its event stands."""

    special = models.ForeignKey(Special, models.PROTECT, related_name="cards")
    event = models.ForeignKey(Event, models.PROTECT)
    position = models.PositiveSmallIntegerField()
    note = models.TextField(blank=True)

    class Meta:
        default_related_name = "special_cards"


class KnownCard(models.Model):
    """What Scryfall said of a name, kept for every campaign so that it is asked once."""

    key = models.CharField(max_length=3 * MAX_CARD_NAME, primary_key=True)
    colour = models.CharField(max_length=12, choices=choices(Colour))

    def __str__(self) -> str:
        return self.key
