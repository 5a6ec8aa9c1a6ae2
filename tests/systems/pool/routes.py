from tests.routes.rule import GMS, MEMBERS, ONLY_A_GM, SELF, Rule

RULES = {
    "pool-roll": Rule(SELF, lambda table: [table.mara], because=ONLY_A_GM),
    "pool-roll-remaining": Rule(GMS),
    "pool-spend": Rule(GMS, lambda table: ["unlucky-event"]),
    "pool-pass": Rule(MEMBERS),
    "start-break": Rule(GMS),
    "end-break": Rule(GMS),
    "npc-roll": Rule(GMS),
}
