from tests.routes.rule import GMS, Rule

RULES = {
    "give-mark": Rule(GMS),
    "notches": Rule(GMS),
}
