import pytest

from campaigns.ledger.errors import AlreadyDone
from campaigns.systems.fate_deck.actions import decks
from campaigns.systems.fate_deck.queries.decks import Split
from rules.errors import BadInput, NotAllowed
from rules.fate_deck import MAX_CARDS, Colour, EmptyDeck, Listed
from tests.systems.fate_deck import cards
from tests.table import by


def test_a_preview_leaves_the_deck_in_use_alone_and_replaces_the_last_preview(table):
    in_use = cards.use(table, red=2)
    cards.preview(table, ("Opt", 1, None))
    second = cards.preview(table, ("Shock", 1, None))
    assert set(table.campaign.decks.all()) == {in_use, second}
    decks.discard_preview(by(table.gm))
    assert table.campaign.decks.get() == table.campaign.decks.in_use() == in_use


@pytest.mark.parametrize("copies", [[], [0], [MAX_CARDS, 1], [5, -1]])
def test_a_deck_has_from_one_card_to_the_limit(table, copies):
    with pytest.raises(BadInput, match="100,000"):
        cards.preview(table, *(("", count, Colour.RED) for count in copies))


def test_only_a_gm_sets_a_deck(table):
    with pytest.raises(NotAllowed):
        decks.preview_deck(by(table.mara), cards=[Listed("", 1, Colour.RED)])


def test_undoing_a_new_deck_brings_the_old_one_back(table):
    old = cards.use(table, red=2)
    new = cards.preview(table, ("Forest", 3, Colour.LAND))
    (event,) = decks.use_deck(by(table.gm), new).events
    assert (table.campaign.decks.in_use(), event.summary) == (new, "players 0, GM 0, neutral 3")
    table.undo(event)
    assert table.campaign.decks.in_use() == old
    with pytest.raises(AlreadyDone):
        decks.use_deck(by(table.gm), new)


def test_a_card_is_not_drawn_until_it_has_a_colour(table):
    deck = cards.preview(table, ("Forest", 1, Colour.LAND), ("Shock", 9, None))
    with pytest.raises(decks.ColoursMissing, match="9 of 10"):
        decks.use_deck(by(table.gm), deck)
    decks.use_deck(by(table.gm).confirming("colours_missing"), deck)
    table.start()
    assert cards.draw(table).name == "Forest"
    with pytest.raises(EmptyDeck):
        cards.draw(table)

    (coloured,) = decks.set_colour(by(table.gm), deck.cards.get(name="Shock"), Colour.RED).events
    assert cards.draw(table).name == "Shock"
    table.undo(coloured)
    with pytest.raises(EmptyDeck, match="0 left"):
        cards.draw(table)


def test_a_deck_with_no_colours_at_all_cannot_be_used(table):
    with pytest.raises(BadInput, match="None of these"):
        decks.use_deck(by(table.gm), cards.preview(table, ("Shock", 9, None)))


def test_a_look_up_keeps_a_colour_that_the_gm_set_meanwhile(table):
    deck = cards.preview(table, ("Shock", 2, None))
    card = deck.cards.get()
    decks.set_colour(by(table.gm), card, Colour.GREEN)
    decks.fill_in_colours(by(table.gm), deck, {card: Colour.RED})
    assert str(Split.of(deck)) == "players 2, GM 0, neutral 0"
