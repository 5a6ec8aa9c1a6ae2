from tests.routes.rule import ANYONE, GMS, MEMBERS, SELF, Rule
from tests.routes.site import display_token

RULES = {
    "table": Rule(MEMBERS),
    "start-combat": Rule(GMS),
    "end-combat": Rule(GMS),
    "pool-roll": Rule(SELF, lambda table: [table.mara]),
    "pool-roll-remaining": Rule(GMS),
    "pool-spend": Rule(GMS, lambda table: ["unlucky-event"]),
    "pool-pass": Rule(MEMBERS),
    "start-break": Rule(GMS),
    "end-break": Rule(GMS),
    "npc-roll": Rule(GMS),
    "display-link": Rule(GMS),
    "share-display": Rule(GMS),
    "revoke-display": Rule(GMS),
    "display": Rule(ANYONE, display_token),
}
