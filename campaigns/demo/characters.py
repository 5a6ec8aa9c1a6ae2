from typing import Any

from campaigns.actions import awards, characters, checks, spending, traits
from campaigns.demo.scene import Scene
from campaigns.models import Character, Holder, Trait
from rules.checks import WeaponBonus
from rules.currency import EXPERIENCE

# In the order of `USUAL_TRAITS`: six stats, three saves, natural AC and initiative.
CAST = {
    "Mara": ("Ysolde", (14, 15, 12, 10, 11, 16, 4, 3, 1, 0, 2)),
    "Jun": ("Brother Ash", (13, 9, 15, 11, 17, 12, 5, 0, 6, 0, -1)),
    "Priya": ("Kestrel", (10, 18, 11, 14, 12, 13, 1, 7, 2, 0, 4)),
    "Tomas": ("Old Wick", (8, 11, 10, 18, 14, 9, 1, 1, 5, 0, 0)),
    "Zoë": ("Bramble", (17, 12, 16, 8, 13, 10, 6, 2, 2, 1, 1)),
}
SKILLS = {
    "Ysolde": {"Climb": 6, "Diplomacy": 5, "Ride": 3},
    "Brother Ash": {"Heal": 7, "Religion": 5},
    "Kestrel": {"Hide": 8, "Open Lock": 6, "Spot": 4},
    "Old Wick": {"Spellcraft": 9, "Alchemy": 6},
    "Bramble": {"Survival": 6, "Swim": 3},
}
WEAPON_FIELDS = ("name", "start", "damage_dice", "damage_bonus", "threat", "multiplier")
WEAPONS = {
    "Ysolde": ("Longsword", 6, "1d8", 2, 19, 2),
    "Brother Ash": ("Mace", 4, "1d6", 1, 20, 2),
    "Kestrel": ("Rapier", 7, "1d6", 0, 18, 2),
    "Old Wick": ("Staff", 1, "1d6", -1, 20, 2),
    "Bramble": ("Greataxe", 7, "1d12", 4, 20, 3),
}
FROM_PAPER = {
    "Ysolde": {"Climb": 6, "Dexterity": 3, "Longsword": 8},
    "Brother Ash": {"Heal": 8, "Wisdom": 2},
    "Kestrel": {"Hide": 5, "Rapier": 12, "Initiative": 3},
    "Old Wick": {"Spellcraft": 7, "Intelligence": 4},
    "Bramble": {"Greataxe": 4, "Strength": 6},
}
EXP_FROM_PAPER = {
    "Ysolde": 6550,
    "Brother Ash": 4900,
    "Kestrel": 6100,
    "Old Wick": 5500,
    "Bramble": 2800,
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
MARKS = {3: ("Kestrel", "circled-check"), 4: ("Old Wick", "notch"), 6: ("Ysolde", "circled-check")}


def create(scene: Scene) -> None:
    for who, (name, numbers) in CAST.items():
        player = scene.players[who]
        starts = dict(zip(characters.USUAL_TRAITS, numbers, strict=True))
        characters.create_character(
            scene.by(player), player, name=name, starts=starts, confidence_score=1
        )
        _equip(scene, named(scene, name))
    tallies = [
        checks.Tally(named(scene, name), _trait(scene, name, trait), count)
        for name, counts in FROM_PAPER.items()
        for trait, count in counts.items()
    ]
    checks.record_batch(scene.by(scene.gm), None, tallies=tallies)
    awards.set_opening_balances(
        scene.by(scene.gm),
        scene.currency(EXPERIENCE),
        {named(scene, name): total for name, total in EXP_FROM_PAPER.items()},
    )


def play(scene: Scene) -> None:
    for name, trait in TWENTIES[scene.night]:
        character = named(scene, name)
        checks.record_checks(scene.by(character.player), character, on=_trait(scene, name, trait))
    _mark(scene, "check", *SKILLS)
    if scene.night in MARKS:
        name, mark = MARKS[scene.night]
        _mark(scene, mark, name)
    if scene.night == 2:
        rapier = _trait(scene, "Kestrel", "Rapier")
        checks.choose_bonus(scene.by(scene.players["Priya"]), rapier, bonus=WeaponBonus.DAMAGE)
    if scene.night == 5:
        _ask(scene, "Tomas", "item", name="Lantern of the Drowned")
        request = scene.players["Tomas"].proposals_made.waiting().get(option__slug="item")
        spending.approve(scene.by(scene.gm), request)
    if scene.is_tonight:
        _ask(scene, "Jun", "stat-1d6", trait=str(_trait(scene, "Brother Ash", "Wisdom").pk))


def named(scene: Scene, name: str) -> Character:
    return scene.campaign.characters.select_related("player").get(name=name)


def _equip(scene: Scene, character: Character) -> None:
    player = character.player
    for skill, rank in SKILLS[character.name].items():
        traits.add_trait(scene.by(player), character, Trait.Kind.SKILL, name=skill, start=rank)
    weapon: dict[str, Any] = dict(zip(WEAPON_FIELDS, WEAPONS[character.name], strict=True))
    traits.add_trait(scene.by(player), character, Trait.Kind.WEAPON, **weapon)


def _trait(scene: Scene, character: str, name: str) -> Trait:
    return scene.campaign.traits.get(character__name=character, name=name)


def _mark(scene: Scene, slug: str, *names: str) -> None:
    exp = scene.currency(EXPERIENCE)
    holders: list[Holder] = [*scene.campaign.characters.filter(name__in=names)]
    awards.give_award(scene.by(scene.gm), holders, exp, reason=exp.reasons.get(slug=slug))


def _ask(scene: Scene, who: str, slug: str, **choices: str) -> None:
    player = scene.players[who]
    spending.spend(scene.by(player), player, scene.option(slug), choices=choices)
