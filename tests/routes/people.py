from campaigns.actions import links
from campaigns.models import Install
from tests.routes.rule import ANYONE, GMS, MEMBERS, ONLY_A_GM, OWNER, SELF, SIGNED_IN, Rule
from tests.table import by


def mara(table):
    return [table.mara]


def open_to_all(table):
    Install.objects.create(anyone_may_start_campaigns=True)
    return []


def link_elsewhere(table):
    other = type(table)(name="A third table")
    return [links.seat_link(by(other.gm), other.mara).path.removeprefix("/join/")]


RULES = {
    "front": Rule(ANYONE),
    "sign-in": Rule(ANYONE),
    "sign-out": Rule(ANYONE),
    "paste-link": Rule(ANYONE),
    "stay-here": Rule(MEMBERS),
    "join": Rule(ANYONE, link_elsewhere),
    "campaigns": Rule(SIGNED_IN),
    "new-campaign": Rule(SIGNED_IN, open_to_all),
    "account": Rule(SIGNED_IN),
    "second-device": Rule(SIGNED_IN),
    "sign-out-elsewhere": Rule(SIGNED_IN),
    "people": Rule(MEMBERS),
    "leave": Rule(MEMBERS),
    "seat": Rule(SELF, mara),
    "rename-seat": Rule(SELF, mara, because=ONLY_A_GM),
    "add-players": Rule(GMS),
    "seat-links": Rule(GMS),
    "invite-guest": Rule(GMS, mara),
    "reissue": Rule(GMS, mara),
    "retire-seat": Rule(GMS, mara),
    "reinstate-seat": Rule(GMS, mara),
    "merge-seat": Rule(GMS, mara),
    "appoint-gm": Rule(OWNER, mara),
    "step-down": Rule(OWNER, mara),
    "hand-over": Rule(OWNER, mara),
    "archive-campaign": Rule(OWNER),
    "unarchive-campaign": Rule(OWNER),
}
