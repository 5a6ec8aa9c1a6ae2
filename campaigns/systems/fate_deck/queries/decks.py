"""What a deck in the app is made of."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

from django.db.models import Case, Q, QuerySet, Sum, When

from campaigns.ledger import changes
from campaigns.models import Card, Deck, Event
from campaigns.models.ledger import EventQuerySet
from campaigns.systems.fate_deck.events import DECK_COLOUR, DECK_USE
from rules.fate_deck import Colour, Favours


@dataclass(frozen=True)
class Side:
    favours: Favours
    colours: dict[Colour, int]

    @property
    def copies(self) -> int:
        return sum(self.colours.values())


@dataclass(frozen=True)
class Split:
    """Copies by colour. Those with none yet are under the empty string."""

    copies: Counter[str]

    @classmethod
    def of(cls, deck: Deck) -> Self:
        return cls(Counter(dict(deck.cards.values_list("colour").annotate(Sum("count")))))

    def __str__(self) -> str:
        players, gm, neutral = (side.copies for side in self.sides)
        return f"players {players}, GM {gm}, neutral {neutral}"

    @property
    def sides(self) -> list[Side]:
        return [
            Side(favours, {c: self.copies[c] for c in favours.colours if self.copies[c]})
            for favours in Favours
        ]

    @property
    def total(self) -> int:
        return self.copies.total()

    @property
    def unknown(self) -> int:
        return self.copies[""]

    @property
    def known(self) -> int:
        return self.total - self.unknown


@dataclass(frozen=True)
class LookUp:
    """How far a look-up has come, in names."""

    names: int
    to_ask: int
    not_found: int

    @classmethod
    def of(cls, deck: Deck) -> Self:
        missed = deck.cards.filter(colour="", not_found=True)
        return cls(deck.cards.count(), to_ask(deck).count(), missed.count())

    @property
    def settled(self) -> int:
        return self.names - self.to_ask


def to_ask(deck: Deck) -> QuerySet[Card]:
    return deck.cards.filter(colour="", not_found=False).order_by("position")


def listing(deck: Deck, search: str) -> QuerySet[Card]:
    """Those that need a colour come first."""
    cards = deck.cards.filter(Q(name__icontains=search) | Q(colour__iexact=search))
    return cards.order_by(Case(When(colour="", then=0), default=1), "position")


def drawn_from(deck: Deck, events: EventQuerySet) -> list[Event]:
    """With the changes to its cards' colours."""
    cards = {str(pk) for pk in deck.cards.values_list("pk", flat=True)}
    recoloured = [
        event
        for event in events.filter(action=DECK_COLOUR)
        if any(change.id in cards for change in changes.kept_in(event))
    ]
    return [*events.filter(draw__card__deck=deck), *recoloured]


def set_in_its_place(deck: Deck, events: EventQuerySet) -> EventQuerySet:
    """Only one deck is in use, so this one cannot come back while a later one stands."""
    return events.filter(action=DECK_USE)
