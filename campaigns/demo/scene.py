from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random

from campaigns.actions import seats, sessions
from campaigns.actions.campaigns import create_campaign
from campaigns.ledger.ask import Ask
from campaigns.models import Campaign, Currency, Player, Session, SpendOption
from rules.house_rules import HouseRules

NAME = "The Salt Road"
PLAYERS = ("Mara", "Jun", "Priya", "Tomas", "Zoë")
NIGHTS = 8
TONIGHT_BEGAN = timedelta(minutes=55)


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

    def start_session(self) -> None:
        sessions.start_session(self.by(self.gm), gm=self.gm, present=list(self.players.values()))

    def currency(self, slug: str) -> Currency:
        return self.campaign.currencies.get(slug=slug)

    def option(self, slug: str) -> SpendOption:
        """A pack may use the same slug as a game system, whose currencies come first."""
        return self.campaign.options.filter(slug=slug).earliest("currency__position")


def seat_the_table(rules: HouseRules, when: datetime) -> Scene:
    campaign = create_campaign(_free_name(), rules, owner="Rowan")
    scene = Scene(campaign, campaign.players.get(), {}, when, Random(20))
    seats.add_players(scene.by(scene.gm), list(PLAYERS))
    scene.players = {name: campaign.players.get(name=name) for name in PLAYERS}
    return scene


def _free_name() -> str:
    earlier = Campaign.objects.filter(name__startswith=NAME).count()
    return f"{NAME} {earlier + 1}" if earlier else NAME
