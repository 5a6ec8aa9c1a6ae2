"""Runs the bot's commands with no Discord at all."""

import itertools

from campaigns.discord.bot import dispatch
from campaigns.discord.bot.caller import Caller
from campaigns.discord.bot.replies import refused
from campaigns.models import DiscordAccount
from rules.errors import Refusal
from tests.table import claim

_ids = itertools.count(10**19)


def caller(user_id, channel="500"):
    return Caller(str(next(_ids)), user_id, "someone", channel, "table")


def run(command, sender, *arguments, **named):
    try:
        return command(sender, *arguments, **named)
    except Refusal as refusal:
        return refused(refusal)


class Tied:
    """A seat whose account and channel are tied."""

    def __init__(self, seat):
        self.id = str(next(_ids))
        seat.campaign.discord_channels.get_or_create(discord_id="500", name="table")
        DiscordAccount.objects.create(player=seat, person=claim(seat), discord_id=self.id, name="x")

    def types(self, command, **arguments):
        return run(command, caller(self.id), **arguments)

    def presses(self, message, label):
        (button,) = [each for row in message.rows for each in row if each.label == label]
        assert len(button.custom_id) <= 100
        return run(dispatch.press, caller(self.id), button.custom_id)

    def is_offered(self, menu, typed="", **arguments):
        return [label for label, _ in menu(caller(self.id), **arguments).completions(typed)]
