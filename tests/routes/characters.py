from tests.routes.rule import GMS, MEMBERS, SELF, Rule


def own_character(table):
    return [table.character(table.mara)]


def own_weapon(table):
    character = table.character(table.mara)
    return [character.traits.create(campaign=table.campaign, kind="weapon", name="Longsword")]


def own_banked_20(table):
    table.character(table.mara)
    return [table.option("banked-20"), table.mara]


RULES = {
    "characters": Rule(MEMBERS, lambda table: [table.mara]),
    "new-character": Rule(SELF, lambda table: [table.mara]),
    "character": Rule(MEMBERS, own_character),
    "rename-character": Rule(SELF, own_character),
    "choose-character": Rule(SELF, own_character),
    "hand-over-character": Rule(SELF, own_character),
    "retire-character": Rule(SELF, own_character),
    "reinstate-character": Rule(SELF, own_character),
    "mark-dead": Rule(SELF, own_character),
    "mark-alive": Rule(GMS, own_character),
    "set-starts": Rule(SELF, own_character),
    "add-trait": Rule(SELF, lambda table: [*own_character(table), "weapon"]),
    "check": Rule(SELF, own_character),
    "trait": Rule(MEMBERS, own_weapon),
    "edit-trait": Rule(SELF, own_weapon),
    "remove-trait": Rule(SELF, own_weapon),
    "several-checks": Rule(SELF, own_weapon),
    "choose-bonus": Rule(SELF, own_weapon),
    "natural-20": Rule(MEMBERS),
    "redeem-20": Rule(SELF, own_banked_20),
    "party-checks": Rule(GMS),
    "session-checks": Rule(GMS, lambda table: [table.session]),
    "give-mark": Rule(GMS),
}
