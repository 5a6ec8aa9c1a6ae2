from campaigns.ledger.kinds import declared_in
from campaigns.models import Trait
from campaigns.queries.uses import Use, became
from campaigns.registry.game_system import Feat, GameSystem, Need, TableFields
from campaigns.systems.combat import archive, demo, events, panels, urls
from campaigns.systems.combat.api import blows, rounds
from campaigns.systems.combat.queries.blows import struck_with
from rules.systems import System

SYSTEM = GameSystem(
    switch=System.COMBAT,
    builds_on=["checks"],
    needs=[Need.SESSIONS, Need.CHARACTERS, Need.CHARACTER_SHEETS],
    events=declared_in(events),
    archive_checks=[archive.check_blows],
    uses=[Use(Trait, became("retired_at", None), struck_with)],
    panels=panels.PANELS,
    feats=[Feat("Most critical hits", "swords", lambda annals: annals.times(events.BLOW_CRITICAL))],
    routes=urls.routes,
    api=[rounds.router, blows.router],
    api_table=TableFields(rounds.CombatAtTable, rounds.at_table),
    demo=demo.play,
)
