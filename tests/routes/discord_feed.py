from tests.routes.rule import GMS, Rule

RULES = {
    "discord-feed": Rule(GMS),
    "discord-feed-connect": Rule(GMS),
    "discord-feed-disconnect": Rule(GMS),
    "discord-feed-thread": Rule(GMS),
    "discord-feed-test": Rule(GMS),
    "discord-feed-on": Rule(GMS, lambda table: ["play"]),
    "discord-feed-off": Rule(GMS, lambda table: ["levels"]),
}
