from tests.routes.rule import ANYONE, Rule

RULES = {"sign-in": Rule(ANYONE)}
