"""Making a Special Character. Each step rests on the one before, back to the purchase."""

from operator import attrgetter
from typing import Any

from campaigns.actions import access, awards, characters, guards, starting_amounts
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.edits import Editable, attributes
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.kinds import AnyKind
from campaigns.ledger.recording import action
from campaigns.models import Character, Currency, Special, SpecialCard
from campaigns.systems.fate_deck.actions.draws import RealCard, card_name, deal
from campaigns.systems.special import queries
from campaigns.systems.special.events import (
    SPECIAL_ADJUST,
    SPECIAL_CARDS,
    SPECIAL_FINISH,
    SPECIAL_LEVEL,
    SPECIAL_NOTE,
)
from rules import names
from rules import special as rules
from rules.currency import EXPERIENCE
from rules.errors import Refusal
from rules.fate_deck import Colour
from rules.systems import System
from rules.words import listed


class OutOfTurn(Refusal):
    code = "out_of_turn"


def keeps(ask: Ask, special: Special) -> None:
    access.acts_for(ask, special.character or special.player)


def _keeps_the_card(ask: Ask, card: SpecialCard) -> None:
    keeps(ask, card.special)


@action(keeps, System.SPECIAL_CHARACTERS, name="roll_level")
def roll_level(books: Books, special: Special, die: int | None = None) -> None:
    _require_unfinished(special)
    if special.level:
        raise AlreadyDone(f"The level has already been rolled: it is {special.rolled_level}.")
    roll = rules.LEVEL_DICE.typed_or_rolled(die, books.ask.random)
    draft = _step(
        books,
        special,
        SPECIAL_LEVEL,
        f"Rolled level {roll.total} for a Special Character",
        summary=f"The d4 showed {roll.natural}",
        by_chance=roll.by_app,
    )
    draft.change(special, rolled_level=roll.total, level=roll.total)


@action(keeps, System.SPECIAL_CHARACTERS, name="add_real_card")
def add_real_card(books: Books, special: Special, *, position: int, card: RealCard) -> None:
    """`position` is the one that the page asked for, so two tabs cannot enter one card twice."""
    if position != (due := _next_position(special)):
        raise OutOfTurn(f"Card {due} is next, not card {position}.")
    row = SpecialCard(position=position, colour=card.colour, name=card_name(card.name))
    label = f"Drew {row} for a Special Character"
    _keep(special, [row], _step(books, special, SPECIAL_CARDS, label, summary=f"Card {position}"))


@action(keeps, System.SPECIAL_CHARACTERS, name="draw_cards")
def draw_cards(books: Books, special: Special) -> None:
    """All that are still to come, from the deck in the app. They go straight back into it."""
    first = _next_position(special)
    rows = [
        SpecialCard(position=position, colour=draw.colour, name=draw.name)
        for position, draw in enumerate(deal(books, rules.CARDS + 1 - first), first)
    ]
    summary = listed((row.colour for row in rows), rules.CARDS).capitalize()
    label = "Drew the cards for a Special Character"
    _keep(
        special, rows, _step(books, special, SPECIAL_CARDS, label, summary=summary, by_chance=True)
    )


def _its_face_and_note(ask: Ask, card: SpecialCard) -> list[Editable]:
    return [
        Editable("colour", "Colour", Colour(card.colour), attrgetter("label"), within="face"),
        Editable("name", "Name", card.name, within="face"),
        Editable("note", "Note", card.note),
    ]


@action(_keeps_the_card, System.SPECIAL_CHARACTERS, name="annotate_card", edits=_its_face_and_note)
def annotate_card(
    books: Books, card: SpecialCard, *, note: str, face: RealCard | None = None
) -> None:
    """`face` corrects a real card that was entered wrongly."""
    if card.event.is_reversed:
        raise OutOfTurn("That card has been taken back.")
    values = {"note": names.note(note)}
    if face:
        if card.event.by_chance:
            raise OutOfTurn("The app drew that card, so only its note can change.")
        values |= {"colour": face.colour, "name": card_name(face.name)}
    if any(getattr(card, field) != value for field, value in values.items()):
        books.record(
            SPECIAL_NOTE,
            f"Wrote on card {card.position} of a Special Character",
            about=card.special.character or card.special.player,
            rests_on=card.event,
        ).change(card, **values)


@action(
    access.rules_on,
    System.SPECIAL_CHARACTERS,
    name="adjust_level",
    edits=attributes(level="Final level"),
)
def adjust_level(books: Books, special: Special, level: int) -> None:
    _require_all_cards(special)
    rules.check_level(level)
    if level != special.level:
        label = f"The GM made a Special Character level {level}"
        draft = _step(books, special, SPECIAL_ADJUST, label, summary=f"It was {special.level}")
        draft.change(special, level=level)


@action(keeps, System.SPECIAL_CHARACTERS, name="finish")
def finish(books: Books, special: Special, *, name: str, level: int) -> Character:
    """`level` is the one that the page showed, in case the GM has adjusted it since."""
    _require_all_cards(special)
    if level != special.level:
        raise OutOfTurn(f"The level is now {special.level}. Look again before you finish.")
    draft = _step(books, special, SPECIAL_FINISH, "", session=books.session)
    character = characters.make(books, draft, special.player, name, starting_level=level)
    starting_amounts.welcome(books, [character], draft)
    draft.event.label = f"Made {character}, a Special Character of level {level}"
    draft.change(special, character=character)
    if exp := Currency.objects.in_use(books.campaign).filter(slug=EXPERIENCE).first():
        draft.event.character, draft.event.currency = character, exp
        starting = rules.starting_experience(level, books.campaign.rulings)
        awards.enter(draft, books.purse(character, exp), starting)
    return character


def _step(books: Books, special: Special, kind: AnyKind, label: str, **fields: Any) -> Draft:
    draft = books.record(kind, label, about=special.player, rests_on=special.last_step, **fields)
    draft.change(special, last_step=draft.event)
    return draft


def _keep(special: Special, cards: list[SpecialCard], draft: Draft) -> None:
    for card in cards:
        card.campaign, card.special, card.event = special.campaign, special, draft.event
    SpecialCard.objects.bulk_create(cards)


def _next_position(special: Special) -> int:
    _require_unfinished(special)
    if not special.level:
        raise OutOfTurn("Roll the level first.")
    if (drawn := len(queries.cards(special))) == rules.CARDS:
        raise AlreadyDone(f"All {rules.CARDS} cards have been drawn.")
    return drawn + 1


def _require_all_cards(special: Special) -> None:
    _require_unfinished(special)
    if len(queries.cards(special)) < rules.CARDS:
        raise OutOfTurn(f"Draw all {rules.CARDS} cards first.")


def _require_unfinished(special: Special) -> None:
    guards.not_retired(special.player)
    if special.purchase.is_reversed:
        raise OutOfTurn("The purchase of that Special Character was undone.")
    if special.character:
        raise AlreadyDone(f"{special.character} is already made.")
