from tests.routes.rule import ANYONE, GMS, MEMBERS, Rule
from tests.routes.site import display_token

RULES = {
    "table": Rule(MEMBERS),
    "display-link": Rule(GMS),
    "share-display": Rule(GMS),
    "revoke-display": Rule(GMS),
    "display": Rule(ANYONE, display_token),
}
