"""Two slips of the GM's, and how they were put right."""

from campaigns.actions import awards, merges, notes, seats
from campaigns.demo.scene import Scene
from rules.currency import PLAYER_POINTS


def merge_a_misspelt_seat(scene: Scene) -> None:
    seats.add_players(scene.by(scene.gm), ["Pryia"])
    spare = scene.campaign.players.get(name="Pryia")
    awards.give_award(scene.by(scene.gm), [spare], scene.currency(PLAYER_POINTS), amount=1)
    ask = scene.by(scene.gm).confirming(merges.MergeResult.code)
    merges.merge_seats(ask, spare, into=scene.players["Priya"])


def correct_a_note(scene: Scene) -> None:
    death = scene.campaign.events.filter(note__text__endswith="at the ford").latest("number")
    notes.correct_note(scene.by(scene.gm), death, note="Swept away at the ford, holding the rope")
