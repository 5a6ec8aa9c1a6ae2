from campaigns.ledger.kinds import declared_in
from campaigns.registry.game_system import GameSystem, Need, SpendEffect
from campaigns.systems.special import demo, effects, events, merges, panels, urls, views
from rules.currency import Effect
from rules.systems import System

SYSTEM = GameSystem(
    switch=System.SPECIAL_CHARACTERS,
    builds_on=["experience", "fate_deck"],
    needs=[Need.SESSIONS, Need.CHARACTERS, Need.CHARACTER_SHEETS],
    events=declared_in(events),
    effects=[SpendEffect(Effect.SPECIAL_CHARACTER, effects.begin, then=views.after_buying)],
    on_seats_merged=merges.pass_on,
    panels=panels.PANELS,
    routes=urls.routes,
    demo=demo.play,
)
