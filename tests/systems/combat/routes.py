from campaigns.actions.traits import Named
from campaigns.systems.checks import actions as checks
from campaigns.systems.combat.actions import blows
from tests.routes.characters import own_character
from tests.routes.rule import GMS, MEMBERS, ONLY_A_GM, SELF, Rule
from tests.table import by


def own_natural_20(table):
    hero = table.character(table.mara)
    return checks.record_checks(by(table.mara), hero, on=Named("weapon", "Axe")).events


def own_blow(table):
    hero = table.character(table.mara)
    return blows.strike_critical(by(table.mara), hero, attack="Spark", percentile="5").events


RULES = {
    "critical": Rule(SELF, own_natural_20, because=ONLY_A_GM),
    "blow": Rule(SELF, own_blow, because=ONLY_A_GM),
    "other-critical": Rule(SELF, own_character, because=ONLY_A_GM),
    "well-placed": Rule(SELF, own_character, because=ONLY_A_GM),
    "initiative": Rule(SELF, own_character, because=ONLY_A_GM),
    "hero-save": Rule(SELF, own_character, because=ONLY_A_GM),
    "restore-hero-save": Rule(GMS, own_character),
    "several-initiative": Rule(GMS),
    "npc-initiative": Rule(GMS),
    "npcs-initiative": Rule(GMS),
    "drop-npc": Rule(GMS),
    "next-round": Rule(GMS),
    "start-combat": Rule(GMS),
    "end-combat": Rule(GMS),
    "hit-check": Rule(MEMBERS),
}
