from tests import plans
from tests.routes.rule import ANYONE, GMS, MEMBERS, SELF, Rule


def _with_a_game(table):
    plans.plan(table)
    return ()


RULES = {
    "next-game": Rule(MEMBERS, _with_a_game),
    "set-next-game": Rule(GMS),
    "skip-game": Rule(GMS, _with_a_game),
    "clear-schedule": Rule(GMS, _with_a_game),
    "calendar": Rule(MEMBERS, _with_a_game),
    "reply": Rule(SELF, lambda table: [*_with_a_game(table), table.mara]),
    "save-for": Rule(SELF, lambda table: [table.mara]),
    "stop-saving": Rule(SELF, lambda table: [table.mara, table.currency()]),
    "service-worker": Rule(ANYONE),
    "own-seats": Rule(ANYONE),
}
