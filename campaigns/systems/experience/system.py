from campaigns.registry.game_system import GameSystem, Need, SetupQuestion
from campaigns.systems.experience import demo, forms, panels, urls
from rules.currency import EXPERIENCE
from rules.systems import System

SYSTEM = GameSystem(
    switch=System.EXPERIENCE,
    needs=[Need.SESSIONS, Need.CHARACTERS],
    panels=panels.PANELS,
    draws_currencies=[EXPERIENCE],
    setup_questions=[SetupQuestion("notches", forms.notch_worth_field, forms.with_notch_worth)],
    routes=urls.routes,
    demo=demo.play,
)
