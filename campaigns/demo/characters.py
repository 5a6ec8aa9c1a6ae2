from typing import Any

from campaigns.actions import characters, spending, traits
from campaigns.demo.scene import Scene
from campaigns.models import Character, Trait
from campaigns.queries.characters import keeps_sheets
from campaigns.queries.viewer import Viewer
from rules.systems import System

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


def create(scene: Scene) -> None:
    """Where nothing reads a sheet, a character is only a name."""
    has_sheets = keeps_sheets(Viewer(scene.gm))
    score = int(scene.campaign.uses(System.CONFIDENCE))
    for who, (name, numbers) in CAST.items():
        player = scene.players[who]
        starts = dict(zip(characters.USUAL_TRAITS, numbers, strict=True)) if has_sheets else None
        characters.create_character(
            scene.by(player), player, name=name, starts=starts, confidence_score=score
        )
        if has_sheets:
            _equip(scene, named(scene, name))


def play(scene: Scene) -> None:
    if scene.night == 5:
        _ask(scene, "Tomas", "item", name="Lantern of the Drowned")
        request = scene.players["Tomas"].proposals_made.waiting().get(option__slug="item")
        spending.approve(scene.by(scene.gm), request)
    if scene.is_tonight:
        _ask(scene, "Jun", "stat-1d6", trait=str(trait_of(scene, "Brother Ash", "Wisdom").pk))


def named(scene: Scene, name: str) -> Character:
    return scene.campaign.characters.select_related("player").get(name=name)


def _equip(scene: Scene, character: Character) -> None:
    player = character.player
    for skill, rank in SKILLS[character.name].items():
        traits.add_trait(scene.by(player), character, Trait.Kind.SKILL, name=skill, start=rank)
    weapon: dict[str, Any] = dict(zip(WEAPON_FIELDS, WEAPONS[character.name], strict=True))
    traits.add_trait(scene.by(player), character, Trait.Kind.WEAPON, **weapon)


def trait_of(scene: Scene, character: str, name: str) -> Trait:
    return scene.campaign.traits.get(character__name=character, name=name)


def _ask(scene: Scene, who: str, slug: str, **choices: str) -> None:
    player = scene.players[who]
    spending.spend(scene.by(player), player, scene.option(slug), choices=choices)
