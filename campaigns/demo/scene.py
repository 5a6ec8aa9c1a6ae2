from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random

from campaigns.ledger.ask import Ask
from campaigns.models import Campaign, Currency, Player, Session, SpendOption

NIGHTS = 8


@dataclass
class Scene:
    """The demo's table, and a clock that moves on with each action."""

    campaign: Campaign
    gm: Player
    players: dict[str, Player]
    clock: datetime
    random: Random
    night: int = 0

    @property
    def is_tonight(self) -> bool:
        """The last night, which is left open."""
        return self.night == NIGHTS

    @property
    def session(self) -> Session:
        return self.campaign.sessions.get(status=Session.Status.OPEN)

    def by(self, player: Player) -> Ask:
        self.clock += timedelta(seconds=self.random.randint(10, 50))
        return replace(Ask.by(player), at=self.clock, random=self.random)

    def currency(self, slug: str) -> Currency:
        return self.campaign.currencies.get(slug=slug)

    def option(self, slug: str) -> SpendOption:
        return self.campaign.options.get(slug=slug)
