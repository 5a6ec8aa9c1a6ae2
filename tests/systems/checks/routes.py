from tests.routes.characters import own_character, own_weapon
from tests.routes.rule import GMS, MEMBERS, SELF, Rule


def own_banked_20(table):
    table.character(table.mara)
    return [table.option("banked-20"), table.mara]


RULES = {
    "check": Rule(SELF, own_character),
    "several-checks": Rule(SELF, own_weapon),
    "choose-bonus": Rule(SELF, own_weapon),
    "natural-20": Rule(MEMBERS),
    "redeem-20": Rule(SELF, own_banked_20),
    "party-checks": Rule(GMS),
    "session-checks": Rule(GMS, lambda table: [table.session]),
}
