"""Setting up a deck in the app. A preview is a scratch pad: history begins when it is used."""

from campaigns.actions import access
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.edits import Editable
from campaigns.ledger.errors import AlreadyDone, ShownFirst
from campaigns.ledger.recording import action
from campaigns.models import Card, Deck
from campaigns.systems.fate_deck.actions.draws import card_name
from campaigns.systems.fate_deck.events import DECK_COLOUR, DECK_PUT_AWAY, DECK_USE
from campaigns.systems.fate_deck.queries.decks import Split
from rules.errors import BadInput, OutOfRange
from rules.fate_deck import MAX_CARDS, Colour, Listed
from rules.systems import System
from rules.words import counted


class ColoursMissing(ShownFirst):
    code = "colours_missing"
    answer = "Leave them out for now"

    def __init__(self, split: Split) -> None:
        super().__init__(
            f"Cards with no colour yet: {split.unknown:,} of {split.total:,}. "
            "A card is not drawn until it has one."
        )


@action(access.gm, System.FATE_DECK, name="preview_deck")
def preview_deck(books: Books, *, cards: list[Listed], lacks: str = "") -> Deck:
    """Replaces any earlier preview. `lacks` is what the list left unsaid, such as its types."""
    if not (
        0 < sum(card.copies for card in cards) <= MAX_CARDS and all(c.copies > 0 for c in cards)
    ):
        raise OutOfRange("The number of cards in a deck", 1, MAX_CARDS)
    if earlier := books.campaign.decks.preview():
        _throw_away(earlier)
    deck = books.campaign.decks.create(lacks=lacks, created_at=books.now)
    rows = (
        Card(
            campaign_id=deck.campaign_id,
            deck_id=deck.pk,
            position=position,
            name=card_name(name),
            count=copies,
            colour=colour or "",
        )
        for position, (name, copies, colour) in enumerate(cards)
    )
    Card.objects.bulk_create(rows, 2000)
    return deck


@action(access.gm, System.FATE_DECK, name="discard_preview")
def discard_preview(books: Books) -> None:
    if deck := books.campaign.decks.preview():
        _throw_away(deck)


@action(access.gm, System.FATE_DECK, name="use_deck")
def use_deck(books: Books, deck: Deck) -> None:
    """Cards that the GM holds from the deck before it stay in the hand."""
    if not deck.is_preview:
        raise AlreadyDone("That preview has already been put to use.")
    split = Split.of(deck)
    if not split.known:
        raise BadInput("None of these cards has a colour yet. Look them up, or set them.")
    if split.unknown:
        books.confirm(ColoursMissing(split))
    draft = books.record(
        DECK_USE, f"Set a Fate deck of {counted(split.known, 'card')}", summary=str(split)
    )
    if earlier := books.campaign.decks.in_use():
        draft.change(earlier, status=Deck.Status.PUT_AWAY)
    deck.status = Deck.Status.IN_USE
    deck.save(update_fields=["status"])
    draft.on_undo(deck, status=Deck.Status.PUT_AWAY)


@action(access.gm, System.FATE_DECK, name="use_real_cards")
def use_real_cards(books: Books) -> None:
    if (deck := books.campaign.decks.in_use()) is None:
        raise AlreadyDone("This table already plays with real cards.")
    draft = books.record(DECK_PUT_AWAY, "Went back to real Fate cards")
    draft.change(deck, status=Deck.Status.PUT_AWAY)


def _its_colour(ask: Ask, card: Card) -> list[Editable]:
    return [Editable("colour", "Colour", card.colour, is_always_meant=True)]


@action(access.gm, System.FATE_DECK, name="set_colour", edits=_its_colour)
def set_colour(books: Books, card: Card, colour: Colour) -> None:
    if card.colour != colour:
        _recolour(books, card.deck, {card: colour}, f"Counted {card.name or card} as {colour}")


@action(access.gm, System.FATE_DECK, name="fill_in_colours")
def fill_in_colours(books: Books, deck: Deck, answers: dict[Card, Colour | None]) -> None:
    """What a look-up found. A colour that the GM set in the meantime stays."""
    missed = [card.pk for card, colour in answers.items() if colour is None]
    deck.cards.filter(pk__in=missed).update(not_found=True)
    if found := {card: colour for card, colour in answers.items() if colour and not card.colour}:
        _recolour(books, deck, found, "Looked up the colours of Fate cards")


def _recolour(books: Books, deck: Deck, colours: dict[Card, Colour], label: str) -> None:
    if deck.status == Deck.Status.PUT_AWAY:
        raise AlreadyDone("That deck is no longer in use.")
    if deck.is_preview:
        for card, colour in colours.items():
            card.colour = colour
        Card.objects.bulk_update(colours, ["colour"])
        return
    draft = books.record(DECK_COLOUR, label)
    for card, colour in colours.items():
        draft.change(card, colour=colour)


def _throw_away(preview: Deck) -> None:
    preview.cards.all().delete()
    preview.delete()
