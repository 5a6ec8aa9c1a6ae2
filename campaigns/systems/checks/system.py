from campaigns.ledger.kinds import declared_in
from campaigns.registry.game_system import GameSystem, Need
from campaigns.systems.checks import api, demo, events, feats, panels, urls
from rules.systems import System

SYSTEM = GameSystem(
    switch=System.CHECKS,
    events=declared_in(events),
    needs=[Need.SESSIONS, Need.CHARACTERS, Need.CHARACTER_SHEETS],
    panels=panels.PANELS,
    feats=feats.FEATS,
    routes=urls.routes,
    api=[api.router],
    demo=demo.play,
)
