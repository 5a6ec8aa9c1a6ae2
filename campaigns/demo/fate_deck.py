from campaigns.actions import decks, fate_deck, special, spending
from campaigns.demo.scene import Scene
from campaigns.queries import special as specials
from campaigns.queries.fate_deck import hand
from rules.fate_deck import Colour, Listed

# Made-up cards, each with what the GM makes of it.
CARDS = {
    Colour.WHITE: ("Pilgrim's Lantern", "A stranger vouches for the party"),
    Colour.GREEN: ("Sudden Orchard", "There is food and shelter just over the ridge"),
    Colour.GOLD: ("Crown of Reeds", "The marsh folk take them for royalty"),
    Colour.BLACK: ("Debt Collector", "An old debt comes due"),
    Colour.RED: ("Powder Keg", "The wagon catches fire"),
    Colour.BLUE: ("Turning Tide", "The ford floods behind them"),
    Colour.ARTIFACT: ("Brass Compass", "Every blade in the room swings north"),
    Colour.LAND: ("Salt Flats", "The crust gives way under friend and foe"),
}
MEANINGS = {
    Colour.WHITE: "Raised in a wayside shrine",
    Colour.GREEN: "Speaks with beasts",
    Colour.GOLD: "Heir to a drowned barony",
    Colour.BLACK: "Owes a life to the Salt Guild",
    Colour.RED: "A sorcerer's temper",
    Colour.BLUE: "Can hold her breath for an hour",
    Colour.ARTIFACT: "Carries a compass that points to lies",
    Colour.LAND: "Never loses her way",
}
COPIES = 5
SPECIAL_NIGHT = 6


def play(scene: Scene) -> None:
    if scene.night == 1:
        _set_the_deck(scene)
    for player in scene.random.sample(list(scene.players.values()), 3):
        fate_deck.draw_from_deck(scene.by(player), player)
    left = 2 if scene.is_tonight else scene.night % 3
    for draw in hand(scene.session)[left:]:
        fate_deck.play_card(scene.by(scene.gm), draw, CARDS[Colour(draw.colour)][1])
    if scene.night == SPECIAL_NIGHT:
        _make_a_special_character(scene)


def _set_the_deck(scene: Scene) -> None:
    cards = [Listed(name, COPIES, colour) for colour, (name, _) in CARDS.items()]
    preview = decks.preview_deck(scene.by(scene.gm), cards=cards)
    decks.use_deck(scene.by(scene.gm), scene.campaign.decks.get(pk=preview.made))


def _make_a_special_character(scene: Scene) -> None:
    priya = scene.players["Priya"]
    asked = spending.spend(scene.by(priya), priya, scene.option("special-character"))
    spending.approve(scene.by(scene.gm), scene.campaign.proposals.get(pk=asked.made))
    making = scene.campaign.specials.get()
    special.roll_level(scene.by(priya), making, 3)
    special.draw_cards(scene.by(priya), making)
    for card in {card.colour: card for card in specials.cards(making)}.values():
        special.annotate_card(scene.by(priya), card, note=MEANINGS[Colour(card.colour)])
    special.finish(scene.by(priya), making, name="Isaure of the Reeds", level=7)
