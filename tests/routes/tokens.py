from campaigns.actions import tokens
from tests.routes.rule import MEMBERS, Rule


def own_token(table):
    tokens.issue(table.mara, "Bot")
    return [table.mara.tokens.get()]


RULES = {
    "tokens": Rule(MEMBERS),
    "revoke-token": Rule({"player"}, own_token, because="That token is not yours.*"),
}
