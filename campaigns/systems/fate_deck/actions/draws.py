"""A natural 1, and the GM's hand."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from uuid import UUID

from campaigns.actions import access, guards
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import action
from campaigns.models import Card, Draw, Event, Player
from campaigns.systems.fate_deck.events import FATE_DRAW, FATE_PLAY
from campaigns.systems.fate_deck.queries import piles as queries
from campaigns.systems.fate_deck.queries.piles import Copy, Piles
from rules import fate_deck, names
from rules.errors import BadInput, Refusal
from rules.fate_deck import Colour
from rules.systems import System


class RealCard(NamedTuple):
    colour: Colour
    name: str = ""


class NoDeck(Refusal):
    code = "no_deck"

    def __init__(self) -> None:
        super().__init__("There is no deck in the app. Draw a real card, and tap its colour.")


def _holds_the_hand(ask: Ask, draw: Draw) -> None:
    access.runs_session(ask, draw.event.session)


@action(access.acts_for_tonight, System.FATE_DECK, name="draw_real_cards")
def draw_real_cards(books: Books, roller: Player, cards: list[RealCard]) -> None:
    drawers = _drawers(books, roller)
    if len(cards) != len(drawers):
        raise BadInput(f"A natural 1 draws {len(drawers)} at this table, not {len(cards)}.")
    for drawer, card in zip(drawers, cards, strict=True):
        _lay_before_the_gm(books, drawer, Draw(colour=card.colour, name=card_name(card.name)))


@action(access.acts_for_tonight, System.FATE_DECK, name="draw_from_deck")
def draw_from_deck(books: Books, roller: Player) -> None:
    drawers = _drawers(books, roller)
    draws = list(deal(books, len(drawers)))
    for drawer, draw in zip(drawers, draws, strict=True):
        # Undoing the play that freed this copy would put it in the hand a second time.
        freed = queries.plays(guards.tonight(books)).filter(
            rests_on__draw__card=draw.card, rests_on__draw__copy=draw.copy
        )
        _lay_before_the_gm(books, drawer, draw, rests_on=freed.last())


@action(_holds_the_hand, System.FATE_DECK, name="play_card")
def play_card(books: Books, draw: Draw, note: str = "") -> None:
    session = guards.tonight(books)
    if draw not in queries.hand(session):
        raise AlreadyDone("That card is no longer in the GM's hand.")
    books.record(
        FATE_PLAY,
        f"The GM played {draw}",
        summary=Colour(draw.colour).favours.label,
        session=session,
        rests_on=draw.event,
        note=note,
    )


def card_name(typed: str) -> str:
    return " ".join(names.note(typed, "A card's name", fate_deck.MAX_CARD_NAME).split())


def deal(books: Books, number: int) -> Iterator[Draw]:
    """Cards off the deck in use, not yet saved. When it runs out, the played cards go back in."""
    deck = books.campaign.decks.in_use()
    if deck is None:
        raise NoDeck
    counts = dict(deck.cards.exclude(colour="").order_by("position").values_list("pk", "count"))
    piles = Piles.of(deck)
    taken, played = set(piles.held), piles.played
    if (left := sum(counts.values()) - len(taken)) < number:
        raise fate_deck.EmptyDeck(left=left, needed=number)
    for _ in range(number):
        if is_empty := len(taken | played) == sum(counts.values()):
            played = set()
        card, copy = _pick(books, counts, taken | played)
        taken.add((card.pk, copy))
        yield Draw(card=card, copy=copy, name=card.name, colour=card.colour, reshuffled=is_empty)


def _pick(books: Books, counts: Mapping[UUID, int], out: set[Copy]) -> tuple[Card, int]:
    left = Counter(counts)
    left.subtract(card for card, _ in out)
    (card,) = fate_deck.draw(left, books.ask.random)
    copy = next(copy for copy in range(counts[card]) if (card, copy) not in out)
    return Card.objects.get(pk=card), copy


def _drawers(books: Books, roller: Player) -> list[Player]:
    guards.not_retired(roller)
    return [roller, guards.tonight(books).gm][
        : fate_deck.cards_per_natural_1(books.campaign.rulings)
    ]


def _lay_before_the_gm(
    books: Books, drawer: Player, draw: Draw, rests_on: Event | None = None
) -> None:
    reshuffled = " · the played cards were reshuffled" if draw.reshuffled else ""
    draft = books.record(
        FATE_DRAW,
        f"Natural 1: drew {draw}",
        about=drawer,
        summary=Colour(draw.colour).favours.label + reshuffled,
        session=books.session,
        by_chance=draw.card is not None,
        rests_on=rests_on,
    )
    draw.campaign, draw.event_id = books.campaign, draft.event.pk
    draw.save(force_insert=True)
