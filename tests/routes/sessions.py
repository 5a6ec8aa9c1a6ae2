from tests.routes.rule import GMS, MEMBERS, ONLY_ITS_GM, SELF, Rule


def tonight(table):
    return [table.session]


def own_attendance(table):
    return [table.session.attendances.get(player=table.mara)]


RULES = {
    "sessions": Rule(MEMBERS),
    "start-session": Rule(GMS),
    "record-session": Rule(GMS),
    "session": Rule(MEMBERS, tonight),
    "edit-session": Rule(GMS, tonight, because=ONLY_ITS_GM),
    "close-session": Rule(GMS, tonight, because=ONLY_ITS_GM),
    "reopen-session": Rule(GMS, tonight, because=ONLY_ITS_GM),
    "cancel-session": Rule(GMS, tonight),
    "arrive": Rule(GMS, tonight, because=ONLY_ITS_GM),
    "sheet": Rule(GMS, tonight, because=ONLY_ITS_GM),
    "undo-sheet": Rule(GMS, tonight, because=ONLY_ITS_GM),
    "mark-attendance": Rule(GMS, own_attendance, because=ONLY_ITS_GM),
    "play-character": Rule(SELF, own_attendance, because=ONLY_ITS_GM),
}
