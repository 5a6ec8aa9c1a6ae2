from campaigns.registry.game_system import GameSystem, Need
from campaigns.systems.experience import demo, urls
from rules.systems import System

SYSTEM = GameSystem(
    switch=System.EXPERIENCE,
    needs=[Need.SESSIONS, Need.CHARACTERS],
    routes=urls.routes,
    demo=demo.play,
)
