from campaigns.demo.characters import named
from campaigns.demo.scene import Scene
from campaigns.models import Trait
from campaigns.systems.combat.actions import blows, encounters, hero_saves, initiative


def play(scene: Scene) -> None:
    if scene.night == 4:
        _a_critical_with_oomph(scene)
    if scene.night == 5:
        wick = named(scene, "Old Wick")
        hero_saves.roll_hero_save(scene.by(wick.player), wick, face=20)
    if scene.is_tonight:
        encounters.start_combat(scene.by(scene.gm))
        initiative.roll_for_npc(scene.by(scene.gm), name="Salt wight", score=2, face=13)
        kestrel = named(scene, "Kestrel")
        initiative.roll_initiative(scene.by(kestrel.player), kestrel, face=14, attacks=2)
        throws = [initiative.Throw(named(scene, "Brother Ash"), face=9)]
        initiative.roll_for_several(scene.by(scene.gm), round_number=1, throws=throws)


def _a_critical_with_oomph(scene: Scene) -> None:
    ysolde = named(scene, "Ysolde")
    weapon = ysolde.traits.filter(kind=Trait.Kind.WEAPON)[0]
    made = blows.strike_critical(
        scene.by(ysolde.player), ysolde, attack=weapon, percentile="75"
    ).made
    struck = scene.campaign.events.get(pk=made)
    for rolled, faces in enumerate(("8", "3")):
        blows.roll_damage(scene.by(ysolde.player), struck, rolled=rolled, faces=faces, dice="d8")
