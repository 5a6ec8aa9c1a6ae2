from campaigns.models import Account
from campaigns.registry.game_system import (
    AccountKind,
    GameSystem,
    Need,
)
from campaigns.systems.confidence import api, demo, queries, urls
from rules.systems import System

SYSTEM = GameSystem(
    switch=System.CONFIDENCE,
    builds_on=["stories"],
    needs=[Need.STORIES, Need.CHARACTERS],
    accounts=[AccountKind(Account.Kind.CONFIDENCE, "Confidence spent", queries.reading)],
    routes=urls.routes,
    api=[api.router],
    demo=demo.play,
)
