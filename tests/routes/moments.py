from campaigns.actions import house_rules
from rules.currency import CurrencyRule
from rules.moments import SESSION_START, Does, Step
from tests.routes.rule import GMS, Rule
from tests.table import by


def a_moment(table):
    return [table.campaign.moments.create(slug="scene", name="New scene")]


def a_refresh(table):
    step = Step(at=SESSION_START, does=Does.TOP_UP, amount=3, own=True)
    house_rules.add_currency(by(table.gm), CurrencyRule(slug="luck", name="Luck", steps=(step,)))
    return [table.currency("luck"), table.mara]


RULES = {
    "mark-moment": Rule(GMS, a_moment),
    "mark-moment-with": Rule(GMS, a_moment),
    "own-amount": Rule(GMS, a_refresh),
}
