from django.urls import path

from campaigns.views import attendance, plans, sessions, sheets

in_campaign = [
    path("sessions", sessions.sessions, name="sessions"),
    path("sessions/start", sessions.start, name="start-session"),
    path("sessions/record", sessions.record, name="record-session"),
    path("sessions/<uuid:session>", sessions.session, name="session"),
    path("sessions/<uuid:session>/edit", sessions.edit, name="edit-session"),
    path("sessions/<uuid:session>/end", sessions.close, name="close-session"),
    path("sessions/<uuid:session>/reopen", sessions.reopen, name="reopen-session"),
    path("sessions/<uuid:session>/cancel", sessions.cancel, name="cancel-session"),
    path("sessions/<uuid:session>/arrive", attendance.arrive, name="arrive"),
    path("sessions/<uuid:session>/awards", sheets.sheet, name="sheet"),
    path("sessions/<uuid:session>/awards/undo", sheets.undo_sheet, name="undo-sheet"),
    path("next-game", plans.show_next_game, name="next-game"),
    path("next-game/set", plans.set_next_game, name="set-next-game"),
    path("next-game/skip", plans.skip_game, name="skip-game"),
    path("next-game/clear", plans.clear_schedule, name="clear-schedule"),
    path("next-game/calendar", plans.calendar, name="calendar"),
    path("next-game/reply/<uuid:player>", plans.reply, name="reply"),
    path("attendance/<uuid:row>", attendance.mark, name="mark-attendance"),
    path("attendance/<uuid:row>/character", attendance.play_character, name="play-character"),
]
