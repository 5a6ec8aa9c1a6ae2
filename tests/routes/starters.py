from tests import starters
from tests.routes.rule import GMS, SELF, Rule

RULES = {
    "claimable": Rule(SELF, lambda table: [table.mara]),
    "claim": Rule(SELF, lambda table: [starters.award(table, "claim"), table.mara]),
    "offer-bargain": Rule(GMS, lambda table: [starters.award(table, "bargain")]),
    "vote": Rule(SELF, lambda table: [starters.put_to_the_vote(table), table.mara]),
    "amend-claim": Rule(GMS, lambda table: [starters.waiting_claim(table)]),
    "quote": Rule(GMS, lambda table: [starters.waiting_quote(table)]),
}
