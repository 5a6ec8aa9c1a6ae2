from tests.routes.rule import GMS, MEMBERS, Rule


def tied_channel(table):
    return [table.campaign.discord_channels.create(discord_id="500", name="table")]


RULES = {
    "discord-bot": Rule(MEMBERS),
    "discord-account-code": Rule(MEMBERS),
    "discord-untie-account": Rule(MEMBERS),
    "discord-channel-code": Rule(GMS),
    "discord-untie-channel": Rule(GMS, tied_channel),
}
