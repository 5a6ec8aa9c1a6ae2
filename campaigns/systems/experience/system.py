from campaigns.registry.game_system import GameSystem, Need
from campaigns.systems.experience import demo, panels, urls
from rules.currency import EXPERIENCE
from rules.systems import System

SYSTEM = GameSystem(
    switch=System.EXPERIENCE,
    needs=[Need.SESSIONS, Need.CHARACTERS],
    panels=panels.PANELS,
    draws_currencies=[EXPERIENCE],
    routes=urls.routes,
    demo=demo.play,
)
