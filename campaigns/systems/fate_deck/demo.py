from campaigns.demo.scene import Scene
from campaigns.systems.fate_deck.actions import decks, draws
from campaigns.systems.fate_deck.queries.piles import hand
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
COPIES = 5


def play(scene: Scene) -> None:
    if scene.night == 1:
        _set_the_deck(scene)
    for player in scene.random.sample(list(scene.players.values()), 3):
        draws.draw_from_deck(scene.by(player), player)
    left = 2 if scene.is_tonight else scene.night % 3
    for draw in hand(scene.session)[left:]:
        draws.play_card(scene.by(scene.gm), draw, CARDS[Colour(draw.colour)][1])


def _set_the_deck(scene: Scene) -> None:
    cards = [Listed(name, COPIES, colour) for colour, (name, _) in CARDS.items()]
    preview = decks.preview_deck(scene.by(scene.gm), cards=cards)
    decks.use_deck(scene.by(scene.gm), scene.campaign.decks.get(pk=preview.made))
