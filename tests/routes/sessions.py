from tests.routes.rule import GMS, MEMBERS, SELF, Rule


def tonight(table):
    return [table.session]


def own_attendance(table):
    return [table.session.attendances.get(player=table.mara)]


RULES = {
    "sessions": Rule(MEMBERS),
    "start-session": Rule(GMS),
    "record-session": Rule(GMS),
    "session": Rule(MEMBERS, tonight),
    "edit-session": Rule(GMS, tonight),
    "close-session": Rule(GMS, tonight),
    "reopen-session": Rule(GMS, tonight),
    "cancel-session": Rule(GMS, tonight),
    "arrive": Rule(GMS, tonight),
    "sheet": Rule(GMS, tonight),
    "undo-sheet": Rule(GMS, tonight),
    "mark-attendance": Rule(GMS, own_attendance),
    "play-character": Rule(SELF, own_attendance),
}
