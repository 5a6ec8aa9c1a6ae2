"""Who sent an interaction, and from where."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import (
    Campaign,
    Character,
    Currency,
    DiscordAccount,
    DiscordChannel,
    Holder,
    Player,
)
from campaigns.queries import seating
from campaigns.queries.viewer import Viewer
from campaigns.views import pace
from rules.errors import BadInput, NotAllowed


@dataclass(frozen=True)
class Caller:
    """`key` is the interaction's id. In a thread, the channel is the one that holds it."""

    key: str
    user_id: str
    user_name: str
    channel_id: str
    channel_name: str

    @cached_property
    def viewer(self) -> Viewer:
        """The channel says which campaign, and the user which seat. A stranger learns neither."""
        channel = DiscordChannel.objects.filter(discord_id=self.channel_id).first()
        if channel is None:
            raise NotAllowed(
                "This channel is not tied to a campaign. "
                "A GM ties it with a code from Boonkeeper's Settings, under Discord bot."
            )
        tie = (
            DiscordAccount.objects.live()
            .filter(discord_id=self.user_id, player__campaign=channel.campaign_id)
            .select_related("player__campaign")
            .first()
        )
        if tie is None:
            raise NotAllowed(
                "Your Discord account is not tied to a seat at this table. "
                "Get a code from Boonkeeper's Settings, under Discord bot, and give it to /tie."
            )
        pace.check(tie.player)
        return Viewer(tie.player)

    @property
    def player(self) -> Player:
        return self.viewer.player

    @property
    def campaign(self) -> Campaign:
        return self.viewer.campaign

    def character_of(self, player: Player) -> Character | None:
        """The one that they play tonight, or else usually."""
        session = self.viewer.session
        tonight = seating.characters_at_table(seating.who_came(session)) if session else []
        theirs = (character for character in tonight if character.player_id == player.pk)
        return next(theirs, None) or seating.usual_characters([player]).get(player.pk)

    def holder(self, named: Holder, currency: Currency) -> Holder:
        """A player stands for their character, and a character for its player, as need be."""
        if not currency.is_held_by_characters:
            return named.player if isinstance(named, Character) else named
        if character := named if isinstance(named, Character) else self.character_of(named):
            return character
        raise BadInput(f"Characters hold {currency}, and {named} has none in play.")
