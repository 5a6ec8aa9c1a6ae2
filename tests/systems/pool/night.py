"""A night at the pool, on a clock that the test moves."""

from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from campaigns.models import Account
from campaigns.systems.pool.actions import tokens as pool
from campaigns.systems.pool.queries import hoarding
from campaigns.systems.pool.queries.moves import moves
from tests.table import by

NAMES = ("Priya", "Tomas", "Zoë")


class Night:
    """One player is present for each face, Mara and Jun first. None leaves them still to roll."""

    def __init__(self, table, *faces, began=timedelta()):
        self.table = table
        self.now = timezone.now() - began
        others = table.seat(*NAMES[: len(faces) - 2]) if len(faces) > 2 else []
        self.players = [table.mara, table.jun, *others][: len(faces)]
        self.session = table.start(*self.players)
        self.openings = [
            pool.roll_opening(self.by(player), player, face=face).events[0]
            for player, face in zip(self.players, faces, strict=True)
            if face
        ]

    def by(self, player, *confirmed):
        return replace(by(player), at=self.now).confirming(*confirmed)

    def wait(self, **span):
        self.now += timedelta(**span)

    def spend(self, actor, slug, *confirmed, **more):
        """Returns the spend's event."""
        return pool.spend_tokens(self.by(actor, *confirmed), slug, **more).events[0]

    @property
    def tokens(self):
        """Fortune and Calamity, as the accounts hold them."""
        kinds = Account.Kind.POOL_FORTUNE, Account.Kind.POOL_CALAMITY
        return tuple(self.table.count(self.session, kind) for kind in kinds)

    @property
    def hour(self):
        return hoarding.hour(moves(self.session), self.now, self.table.campaign.rulings)
