from campaigns.actions import house_rules
from rules.currency import CurrencyRule, HeldBy
from tests.routes.rule import GMS, MEMBERS, NOT_THEIRS_TO_UNDO, SELF, Rule
from tests.table import by


def own_spend(table):
    table.give(table.mara, 5)
    return table.spend(table.mara, "reroll")


def own_request(table):
    table.give(table.mara, 100)
    table.spend(table.mara, "wish", choices={"name": "A castle"})
    return [table.campaign.proposals.get()]


def own_purse(table):
    table.give(table.mara, 5)
    return [table.currency(), table.mara]


def party_gold(table):
    gold = table.currency()
    rule = CurrencyRule(slug="heap", name="Heap", held_by=HeldBy.PARTY, divides_into=gold.slug)
    return [house_rules.add_currency(by(table.gm), rule).made]


RULES = {
    "home": Rule(MEMBERS),
    "player": Rule(SELF, lambda table: [table.mara]),
    "options": Rule(SELF, own_purse),
    "spend": Rule(SELF, lambda table: [table.option("reroll"), table.mara]),
    "redeem": Rule(SELF, lambda table: [table.option("banked-20"), table.mara]),
    "party": Rule(MEMBERS),
    "history": Rule(MEMBERS),
    "statement": Rule(MEMBERS, own_purse),
    "give-award": Rule(GMS, lambda table: [table.currency()]),
    "opening-balances": Rule(GMS, lambda table: [table.currency()]),
    "divide-award": Rule(GMS, lambda table: [table.currency()]),
    "divide": Rule(MEMBERS, party_gold),
    "inbox": Rule(MEMBERS),
    "approve": Rule(GMS, own_request),
    "decline": Rule(GMS, own_request),
    "withdraw": Rule(SELF, own_request),
    "undo": Rule(SELF, lambda table: [own_spend(table)], because=NOT_THEIRS_TO_UNDO),
    "undo-batch": Rule(SELF, lambda table: [own_spend(table).batch], because=NOT_THEIRS_TO_UNDO),
    "correct-note": Rule(SELF, lambda table: [own_spend(table)], because="Only its author or a .+"),
    "adjust": Rule(GMS, own_purse),
}
