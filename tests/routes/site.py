from tests.routes.rule import ANYONE, MEMBERS, Rule


def display_token(table):
    table.campaign.display_token = "a-token"
    table.campaign.save(update_fields=["display_token"])
    return ["a-token"]


RULES = {
    "healthz": Rule(ANYONE),
    "live": Rule(MEMBERS),
    "revision": Rule(MEMBERS),
    "display-live": Rule(ANYONE, display_token),
    "display-revision": Rule(ANYONE, display_token),
}
