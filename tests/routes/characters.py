from tests.routes.rule import GMS, MEMBERS, ONLY_A_GM, SELF, Rule


def own_character(table):
    return [table.character(table.mara)]


def own_weapon(table):
    character = table.character(table.mara)
    return [character.traits.create(campaign=table.campaign, kind="weapon", name="Longsword")]


RULES = {
    "characters": Rule(MEMBERS, lambda table: [table.mara]),
    "new-character": Rule(SELF, lambda table: [table.mara]),
    "character": Rule(MEMBERS, own_character),
    "rename-character": Rule(SELF, own_character),
    "choose-character": Rule(SELF, own_character),
    "hand-over-character": Rule(SELF, own_character),
    "retire-character": Rule(SELF, own_character),
    "reinstate-character": Rule(SELF, own_character),
    "mark-dead": Rule(SELF, own_character, because=ONLY_A_GM),
    "mark-alive": Rule(GMS, own_character),
    "set-starts": Rule(SELF, own_character),
    "add-trait": Rule(SELF, lambda table: [*own_character(table), "weapon"]),
    "trait": Rule(MEMBERS, own_weapon),
    "edit-trait": Rule(SELF, own_weapon),
    "remove-trait": Rule(SELF, own_weapon),
}
