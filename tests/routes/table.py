from tests.routes.points import own_purse, own_spend
from tests.routes.rule import ANYONE, GMS, MEMBERS, NOT_THEIRS_TO_UNDO, SELF, Rule
from tests.routes.site import display_token

RULES = {
    "table": Rule(MEMBERS),
    "more": Rule(MEMBERS),
    "board-sheet": Rule(MEMBERS, own_purse),
    "board-give": Rule(GMS, own_purse),
    "board-take": Rule(GMS, own_purse),
    "board-spend": Rule(SELF, own_purse),
    "board-everyone": Rule(GMS, lambda table: [table.currency()]),
    "board-award": Rule(GMS, lambda table: [table.currency().reasons.first(), table.mara]),
    "undo-line": Rule(SELF, lambda table: [own_spend(table)], NOT_THEIRS_TO_UNDO),
    "display-link": Rule(GMS),
    "share-display": Rule(GMS),
    "choose-display": Rule(GMS),
    "revoke-display": Rule(GMS),
    "display": Rule(ANYONE, display_token),
}
