from django.urls import path

from campaigns.systems.pool.views import hoarding, tokens

routes = [
    path("table/roll/<uuid:player>", tokens.roll, name="pool-roll"),
    path("table/roll-remaining", tokens.roll_remaining, name="pool-roll-remaining"),
    path("table/spend/<slug:slug>", tokens.spend, name="pool-spend"),
    path("table/pass", hoarding.pass_roll, name="pool-pass"),
    path("table/break/start", hoarding.start_break, name="start-break"),
    path("table/break/end", hoarding.end_break, name="end-break"),
    path("table/npc-roll", hoarding.npc_roll, name="npc-roll"),
]
