from campaigns.actions import awards, house_rules, settings, spending
from campaigns.demo import characters
from campaigns.demo.scene import Scene
from rules.house_rules import economies

INSPIRATION = "inspiration"
ADOPTED = 5
# The second for Ysolde is lost to the cap of 1.
EARNED = {5: ["Ysolde", "Bramble"], 6: ["Ysolde"], 8: ["Bramble"]}
SPENT = {6: ["Bramble"]}


def play(scene: Scene) -> None:
    if scene.night == 1:
        settings.set_ruling(scene.by(scene.gm), "gm_prompts", value=True)
    if scene.night == ADOPTED:
        house_rules.add_currency(scene.by(scene.gm), economies()[INSPIRATION])
    for name in EARNED.get(scene.night, ()):
        inspiration, character = scene.currency(INSPIRATION), characters.named(scene, name)
        reason = inspiration.reasons.get()
        awards.give_award(scene.by(scene.gm), [character], inspiration, reason=reason)
    for name in SPENT.get(scene.night, ()):
        character = characters.named(scene, name)
        spending.spend(scene.by(character.player), character, scene.option("roll-twice"))
