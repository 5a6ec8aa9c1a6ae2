from campaigns.ledger.kinds import declared_in
from campaigns.models import Proposal
from campaigns.registry.game_system import (
    GameSystem,
)
from campaigns.systems.stories import api, demo, events, panels, urls
from campaigns.systems.stories.actions import cast, chapters, undoing

SYSTEM = GameSystem(
    switch=None,
    events=declared_in(events),
    approvals={Proposal.Kind.AWARDS: chapters.approve_awards},
    on_backup_seated=cast.take_over_parts,
    on_seats_merged=cast.pass_on_stories,
    uses=undoing.USES,
    on_request_reopened=undoing.cancel_if_overtaken,
    panels=panels.PANELS,
    routes=urls.routes,
    api=[api.router],
    demo=demo.play,
)
