from campaigns.ledger.kinds import declared_in
from campaigns.models import Attendance
from campaigns.queries.uses import Use, became
from campaigns.registry.game_system import Feat, GameSystem, Need, TableFields
from campaigns.systems.pool import api, audit, demo, events, panels, urls
from campaigns.systems.pool.queries import moves
from rules.systems import System

SYSTEM = GameSystem(
    switch=System.POOL,
    builds_on=["combat"],
    needs=[Need.SESSIONS],
    events=declared_in(events),
    audits=[audit.pool_totals],
    uses=[Use(Attendance, became("status", Attendance.Status.PRESENT), moves.played_by)],
    panels=panels.PANELS,
    feats=[
        Feat(
            "Most dips into the pool",
            "refresh-cw",
            lambda annals: annals.times(events.POOL_FORTUNE),
        )
    ],
    routes=urls.routes,
    api=[api.router],
    api_table=TableFields(api.PoolAtTable, api.at_table),
    demo=demo.play,
)
