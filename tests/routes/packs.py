from tests.routes.rule import GMS, Rule

RULES = {
    "packs": Rule(GMS),
    "add-pack": Rule(GMS, lambda table: ["treasury"]),
}
