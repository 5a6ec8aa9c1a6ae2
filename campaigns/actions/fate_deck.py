"""A natural 1, the GM's hand, and what the cards left in it pay."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple
from uuid import UUID

from campaigns.actions import access, awards, guards
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import action
from campaigns.ledger.reversal import reverse
from campaigns.models import AwardReason, Character, Event, Player, Session
from campaigns.models.cards import Card, Draw
from campaigns.queries import fate_deck as queries
from campaigns.queries.fate_deck import Copy, Piles
from campaigns.queries.sheets import SHEET_EXTRA, Sheet
from rules import fate_deck, names
from rules.errors import BadInput, Refusal, check_range
from rules.fate_deck import Colour
from rules.systems import System
from rules.words import counted


class RealCard(NamedTuple):
    colour: Colour
    name: str = ""


class NoDeck(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no deck in the app. Draw a real card, and tap its colour.")


def _rolled_it(ask: Ask, roller: Player) -> None:
    if ask.player != roller:
        access.runs_tonight(ask)


def _holds_the_hand(ask: Ask, draw: Draw) -> None:
    assert draw.event.session
    access.runs_session(ask, draw.event.session)


@action(_rolled_it, System.FATE_DECK)
def draw_real_cards(books: Books, roller: Player, cards: list[RealCard]) -> None:
    drawers = _drawers(books, roller)
    if len(cards) != len(drawers):
        raise BadInput(f"A natural 1 draws {len(drawers)} at this table, not {len(cards)}.")
    for drawer, card in zip(drawers, cards, strict=True):
        _lay_before_the_gm(books, drawer, Draw(colour=card.colour, name=card_name(card.name)))


@action(_rolled_it, System.FATE_DECK)
def draw_from_deck(books: Books, roller: Player) -> None:
    drawers = _drawers(books, roller)
    draws = list(deal(books, len(drawers)))
    for drawer, draw in zip(drawers, draws, strict=True):
        # Undoing the play that freed this copy would put it in the hand a second time.
        freed = queries.plays(guards.tonight(books)).filter(
            rests_on__draw__card=draw.card, rests_on__draw__copy=draw.copy
        )
        _lay_before_the_gm(books, drawer, draw, rests_on=freed.last())


@action(_holds_the_hand, System.FATE_DECK)
def play_card(books: Books, draw: Draw, note: str = "") -> None:
    session = guards.tonight(books)
    if draw not in queries.hand(session):
        raise AlreadyDone("That card is no longer in the GM's hand.")
    books.event(
        queries.PLAY,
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
    event = books.event(
        queries.DRAW,
        f"Natural 1: drew {draw}",
        about=drawer,
        summary=Colour(draw.colour).favours.label + reshuffled,
        session=books.session,
        by_chance=draw.card is not None,
        rests_on=rests_on,
    )
    draw.campaign, draw.event_id = books.campaign, event.event.pk
    draw.save(force_insert=True)


def pay_unused(books: Books, sheet: Sheet, count: int | None) -> None:
    """Part of posting a sheet. It replaces only the lines that differ; None leaves them all."""
    session, check = sheet.occasion, queries.payout_mark(books.campaign)
    if count is None or check is None or not isinstance(session, Session):
        return
    check_range("The number of unused Fate cards", count, 0, fate_deck.MAX_UNUSED)
    due = _payout(session, count)
    posted = queries.payout_lines(session)
    kept = {line.once for line in posted if line.once in due and line.details["cards"] == count}
    reverse(books, [line for line in posted if line.once not in kept], "The sheet was amended")
    books.load(filter(None, due.values()))
    for once, character in due.items():
        if once not in kept:
            _post(books, character, check, count, once=once, session=session)


def _payout(session: Session, count: int) -> dict[str, Character | None]:
    """By `once` key. The line for no character records the count, even one of 0 with cards held."""
    key = queries.payout_key(session)
    if not count:
        return {key: None} if queries.hand(session) else {}
    characters = [row.character for row in queries.present_at_the_end(session) if row.character]
    return {key: None} | {f"{key}:{character.pk}": character for character in characters}


def _post(
    books: Books, character: Character | None, check: AwardReason, count: int, **fields: Any
) -> None:
    cards, checks = counted(count, "unused Fate card"), fate_deck.payout(count)
    if character is None:
        label = f"The GM ended with {cards}"
        books.event(SHEET_EXTRA, label, details={"cards": count}, **fields)
        return
    purse, amount = books.purse(character, check.currency), checks * check.low
    details = {"cards": count, "amount": amount}
    label = f"{check} × {checks}, for {cards}"
    awards.pay(books, purse, amount, SHEET_EXTRA, label, details=details, **fields)
