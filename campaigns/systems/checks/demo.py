from campaigns.demo.characters import named, trait_of
from campaigns.demo.scene import Scene
from campaigns.systems.checks import actions
from rules.checks import WeaponBonus

FROM_PAPER = {
    "Ysolde": {"Climb": 6, "Dexterity": 3, "Longsword": 8},
    "Brother Ash": {"Heal": 8, "Wisdom": 2},
    "Kestrel": {"Hide": 5, "Rapier": 12, "Initiative": 3},
    "Old Wick": {"Spellcraft": 7, "Intelligence": 4},
    "Bramble": {"Greataxe": 4, "Strength": 6},
}


TWENTIES = {
    1: [("Ysolde", "Climb"), ("Kestrel", "Spot")],
    2: [("Brother Ash", "Heal"), ("Bramble", "Greataxe")],
    3: [("Ysolde", "Longsword"), ("Old Wick", "Spellcraft")],
    4: [("Brother Ash", "Heal"), ("Kestrel", "Hide")],
    5: [("Ysolde", "Climb"), ("Bramble", "Survival")],
    6: [("Ysolde", "Dexterity"), ("Old Wick", "Alchemy")],
    7: [("Ysolde", "Longsword"), ("Brother Ash", "Mace")],
    8: [("Kestrel", "Open Lock"), ("Ysolde", "Climb")],
}


def play(scene: Scene) -> None:
    if scene.night == 1:
        _enter_from_paper(scene)
    for name, trait in TWENTIES[scene.night]:
        character, on = named(scene, name), trait_of(scene, name, trait)
        actions.record_checks(scene.by(character.player), character, on=on)
    if scene.night == 2:
        rapier = trait_of(scene, "Kestrel", "Rapier")
        actions.choose_bonus(scene.by(scene.players["Priya"]), rapier, bonus=WeaponBonus.DAMAGE)


def _enter_from_paper(scene: Scene) -> None:
    tallies = [
        actions.Tally(named(scene, name), trait_of(scene, name, trait), count)
        for name, counts in FROM_PAPER.items()
        for trait, count in counts.items()
    ]
    actions.record_batch(scene.by(scene.gm), None, tallies=tallies)
