from tests.routes.characters import own_character, own_weapon
from tests.routes.rule import GMS, MEMBERS, ONLY_A_GM, ONLY_ITS_GM, SELF, Rule


def own_banked_20(table):
    table.character(table.mara)
    return [table.option("banked-20"), table.mara]


RULES = {
    "check": Rule(SELF, own_character, because=ONLY_A_GM),
    "several-checks": Rule(SELF, own_weapon, because=ONLY_A_GM),
    "choose-bonus": Rule(SELF, own_weapon),
    "natural-20": Rule(MEMBERS),
    "redeem-20": Rule(SELF, own_banked_20),
    "party-checks": Rule(GMS),
    "session-checks": Rule(GMS, lambda table: [table.session], because=ONLY_ITS_GM),
}
