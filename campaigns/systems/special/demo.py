from campaigns.actions import spending
from campaigns.demo.scene import Scene
from campaigns.systems.special import actions as special
from campaigns.systems.special import queries as specials
from rules.fate_deck import Colour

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


SPECIAL_NIGHT = 6


def play(scene: Scene) -> None:
    if scene.night == SPECIAL_NIGHT:
        _make_a_special_character(scene)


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
