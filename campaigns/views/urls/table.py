from django.urls import path

from campaigns.views import display, table
from campaigns.views.board import sheet, taps

_PURSE = "table/<uuid:currency>/<uuid:holder>"

in_campaign = [
    path("table", table.table, name="table"),
    path("more", table.more, name="more"),
    path(_PURSE, sheet.sheet, name="board-sheet"),
    path(f"{_PURSE}/give", taps.give, name="board-give"),
    path(f"{_PURSE}/take", taps.take, name="board-take"),
    path(f"{_PURSE}/spend", taps.spend, name="board-spend"),
    path("table/<uuid:currency>/everyone", taps.give_everyone, name="board-everyone"),
    path("table/award/<uuid:reason>/<uuid:holder>", taps.award, name="board-award"),
    path("table/undo/<uuid:event>", taps.undo_line, name="undo-line"),
    path("table/display", display.link, name="display-link"),
    path("table/display/share", display.share, name="share-display"),
    path("table/display/choose", display.choose, name="choose-display"),
    path("table/display/revoke", display.revoke, name="revoke-display"),
]
outside = [path("display/<str:token>", display.screen, name="display")]
