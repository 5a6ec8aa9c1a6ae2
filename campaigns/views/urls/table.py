from django.urls import path

from campaigns.views import display, encounters, hoarding, pool, table

in_campaign = [
    path("table", table.table, name="table"),
    path("table/combat/start", encounters.start, name="start-combat"),
    path("table/combat/end", encounters.end, name="end-combat"),
    path("table/roll/<uuid:player>", pool.roll, name="pool-roll"),
    path("table/roll-remaining", pool.roll_remaining, name="pool-roll-remaining"),
    path("table/spend/<slug:slug>", pool.spend, name="pool-spend"),
    path("table/pass", hoarding.pass_roll, name="pool-pass"),
    path("table/break/start", hoarding.start_break, name="start-break"),
    path("table/break/end", hoarding.end_break, name="end-break"),
    path("table/npc-roll", hoarding.npc_roll, name="npc-roll"),
    path("table/display", display.link, name="display-link"),
    path("table/display/share", display.share, name="share-display"),
    path("table/display/revoke", display.revoke, name="revoke-display"),
]
outside = [path("display/<str:token>", display.screen, name="display")]
