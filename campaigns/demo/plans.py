"""What the table has planned: next week's game, and something to save for."""

from datetime import time, timedelta

from campaigns.actions import goals, schedule
from campaigns.demo.scene import Scene
from campaigns.queries.between_games import BetweenGames
from campaigns.queries.viewer import Viewer
from rules.schedule import Repeats

ANSWERS = {"Jun": True, "Priya": True, "Tomas": False, "Zoë": True}


def play(scene: Scene) -> None:
    day = scene.campaign.day_of(scene.clock) + timedelta(weeks=1)
    schedule.set_next_game(
        scene.by(scene.gm), day=day, at=time(19, 30), place="Rowan's", repeats=Repeats.WEEKLY
    )
    for name, is_coming in ANSWERS.items():
        player = scene.players[name]
        schedule.reply(scene.by(player), player, day=day, is_coming=is_coming)
    mara = scene.players["Mara"]
    if dear := BetweenGames.of(Viewer(mara), mara).out_of_reach:
        goals.save_for(scene.by(mara), mara, option=dear[len(dear) // 3].option)
