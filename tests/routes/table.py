from tests.routes.rule import GMS, MEMBERS, Rule

RULES = {
    "table": Rule(MEMBERS),
    "start-combat": Rule(GMS),
    "end-combat": Rule(GMS),
}
