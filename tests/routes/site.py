from tests.routes.rule import ANYONE, MEMBERS, ONLY_THE_HOST, OWNER, SIGNED_IN, Rule
from tests.table import claim


def display_token(table):
    table.campaign.display_token = "a-token"
    table.campaign.save(update_fields=["display_token"])
    return ["a-token"]


def the_owner_hosts(table):
    host = claim(table.gm)
    host.is_host = True
    host.save()
    return []


RULES = {
    "server": Rule(OWNER, the_owner_hosts, because=ONLY_THE_HOST),
    "server-live-trial": Rule(OWNER, the_owner_hosts, because=ONLY_THE_HOST),
    # Nobody here is the host: a backup cannot be taken inside this test's transaction.
    "download-backup": Rule(set(), because=ONLY_THE_HOST),
    "progress": Rule(SIGNED_IN),
    "healthz": Rule(ANYONE),
    "reload": Rule(ANYONE),
    "live": Rule(MEMBERS),
    "revision": Rule(MEMBERS),
    "display-live": Rule(ANYONE, display_token),
    "display-revision": Rule(ANYONE, display_token),
}
