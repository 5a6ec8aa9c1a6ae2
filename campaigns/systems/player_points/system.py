from campaigns.registry.game_system import GameSystem, Need
from campaigns.systems.player_points import panels
from rules.systems import System

SYSTEM = GameSystem(
    switch=System.PLAYER_POINTS,
    needs=[Need.SESSIONS, Need.CHARACTERS],
    panels=panels.PANELS,
)
