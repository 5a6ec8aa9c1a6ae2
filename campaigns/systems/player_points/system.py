from campaigns.registry.game_system import GameSystem, Need
from rules.systems import System

SYSTEM = GameSystem(
    switch=System.PLAYER_POINTS,
    needs=[Need.SESSIONS, Need.CHARACTERS],
)
