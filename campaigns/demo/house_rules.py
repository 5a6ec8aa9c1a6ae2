from campaigns.actions import (
    awards,
    claims,
    display,
    divisions,
    house_rules,
    packs,
    settings,
    spending,
)
from campaigns.demo import characters
from campaigns.demo.scene import Scene
from rules.currency import EXPERIENCE
from rules.house_rules import economies

INSPIRATION = "inspiration"
ADOPTED = 5
# The second for Ysolde is lost to the cap of 1.
EARNED = {5: ["Ysolde", "Bramble"], 6: ["Ysolde"], 8: ["Bramble"]}
SPENT = {6: ["Bramble"]}
LOOT = {7: 1003, 8: 140}


def play(scene: Scene) -> None:
    if scene.night == 1:
        settings.set_ruling(scene.by(scene.gm), "gm_prompts", value=True)
    if scene.night == ADOPTED:
        house_rules.add_currency(scene.by(scene.gm), economies()[INSPIRATION])
        display.choose_display(scene.by(scene.gm), shows={f"currency-{EXPERIENCE}": False})
    if scene.night in LOOT:
        _share_the_loot(scene)
    for name in EARNED.get(scene.night, ()):
        inspiration, character = scene.currency(INSPIRATION), characters.named(scene, name)
        reason = inspiration.reasons.get()
        awards.give_award(scene.by(scene.gm), [character], inspiration, reason=reason)
    for name in SPENT.get(scene.night, ()):
        character = characters.named(scene, name)
        spending.spend(scene.by(character.player), character, scene.option("roll-twice"))


def _share_the_loot(scene: Scene) -> None:
    """The first find is divided, and tonight's is left for a visitor to divide."""
    if not scene.is_tonight:
        packs.add_pack(scene.by(scene.gm).confirming(packs.PackWouldChange.code), "treasury")
    priya, heap, found = scene.players["Priya"], scene.currency("party-gold"), LOOT[scene.night]
    claims.claim_award(scene.by(priya), priya, heap.reasons.get(), amount=found, note="The crypt")
    if not scene.is_tonight:
        divisions.divide(scene.by(priya), heap, into=scene.currency("gold"), points=found)
