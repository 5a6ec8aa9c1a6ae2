from tests.routes.rule import MEMBERS, Rule

RULES = {
    "chronicle": Rule(MEMBERS),
}
