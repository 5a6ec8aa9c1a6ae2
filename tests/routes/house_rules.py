from tests.routes.people import open_to_all
from tests.routes.rule import GMS, MEMBERS, SIGNED_IN, Rule


def a_currency(table):
    return [table.currency()]


def a_line(table):
    return [table.option("automatic-20")]


def a_moment(table):
    moments = table.campaign.moments
    return [moments.get_or_create(slug="dawn", name="Dawn")[0]]


RULES = {
    "rules": Rule(MEMBERS),
    "settings": Rule(MEMBERS),
    "edit-campaign": Rule(GMS),
    "switch-on": Rule(GMS, lambda table: ["pool"]),
    "switch-off": Rule(GMS, lambda table: ["pool"]),
    "ruling": Rule(GMS, lambda table: ["combat_prompts"]),
    "rules-file": Rule(GMS),
    "load-rules": Rule(GMS),
    "download-archive": Rule(GMS),
    "restore-campaign": Rule(SIGNED_IN, open_to_all),
    "add-economy": Rule(GMS, lambda table: ["bennies"]),
    "add-currency": Rule(GMS),
    "currency-settings": Rule(GMS, a_currency),
    "add-reason": Rule(GMS, a_currency),
    "add-option": Rule(GMS, a_currency),
    "currency-steps": Rule(GMS, a_currency),
    "add-moment": Rule(GMS),
    "edit-moment": Rule(GMS, a_moment),
    "retire-moment": Rule(GMS, a_moment),
    "bring-back-moment": Rule(GMS, a_moment),
    "edit-line": Rule(GMS, a_line),
    "move-line-up": Rule(GMS, a_line),
    "move-line-down": Rule(GMS, a_line),
    "retire-line": Rule(GMS, a_line),
    "bring-back-line": Rule(GMS, a_line),
}
