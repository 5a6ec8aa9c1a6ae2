"""Who came and went, and what the GM wrote down afterwards."""

from datetime import timedelta

from campaigns.actions import attendance, characters, roles, sessions
from campaigns.demo import mending
from campaigns.demo.characters import named
from campaigns.demo.scene import Scene
from campaigns.models import Player

GUEST, GUESTS_CHARACTER = "Sam", "Corporal Finch"
NOTES = {
    1: "The caravan leaves Brinewick with forty sacks of salt and one that ticks.",
    3: "Corporal Finch joins the escort at the toll bridge, and asks no questions.",
    4: "The ambush at the ford. Finch holds the rope until everyone else is across.",
    7: "Into the crypt. The party still owes the ferryman six silver.",
}


def play(scene: Scene) -> None:
    if scene.night == 2:
        mending.merge_a_misspelt_seat(scene)
    if scene.night == 3:
        attendance.arrive(scene.by(scene.gm), scene.session, players=[], guest=GUEST)
        characters.create_character(scene.by(scene.gm), _guest(scene), name=GUESTS_CHARACTER)
    if scene.night == 4:
        scene.clock += timedelta(minutes=20)
        attendance.arrive(scene.by(scene.gm), scene.session, players=[_guest(scene)])
        finch = named(scene, GUESTS_CHARACTER)
        characters.mark_dead(scene.by(scene.gm), finch, note="Swept away at the ford")
    if scene.night == 5:
        mending.correct_a_note(scene)
    if scene.night == 6:
        roles.retire(scene.by(scene.gm), _guest(scene))
    if notes := NOTES.get(scene.night):
        night = scene.session
        sessions.edit_session(
            scene.by(scene.gm), night, day=night.date, number=night.number, gm=scene.gm, notes=notes
        )


def _guest(scene: Scene) -> Player:
    return scene.campaign.players.get(name=GUEST)
