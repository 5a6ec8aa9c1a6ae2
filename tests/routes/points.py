from tests.routes.rule import GMS, MEMBERS, NOT_THEIRS_TO_UNDO, SELF, Rule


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
    "inbox": Rule(MEMBERS),
    "approve": Rule(GMS, own_request),
    "decline": Rule(GMS, own_request),
    "withdraw": Rule(SELF, own_request),
    "undo": Rule(SELF, lambda table: [own_spend(table)], because=NOT_THEIRS_TO_UNDO),
    "undo-batch": Rule(SELF, lambda table: [own_spend(table).batch], because=NOT_THEIRS_TO_UNDO),
    "adjust": Rule(GMS, own_purse),
}
