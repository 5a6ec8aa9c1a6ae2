from campaigns.ledger.kinds import declared_in
from campaigns.models import Account
from campaigns.registry.game_system import (
    AccountKind,
    GameSystem,
    Need,
)
from campaigns.systems.confidence import api, demo, events, forms, panels, queries, urls
from rules.systems import System

SYSTEM = GameSystem(
    switch=System.CONFIDENCE,
    builds_on=["stories"],
    needs=[Need.STORIES, Need.CHARACTERS],
    events=declared_in(events),
    accounts=[AccountKind(Account.Kind.CONFIDENCE, "Confidence spent", queries.reading)],
    panels=panels.PANELS,
    character_fields={"confidence_score": forms.first_score_field},
    routes=urls.routes,
    api=[api.router],
    demo=demo.play,
)
