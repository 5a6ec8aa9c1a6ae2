from django.urls import path

from campaigns.views import display, table

in_campaign = [
    path("table", table.table, name="table"),
    path("table/display", display.link, name="display-link"),
    path("table/display/share", display.share, name="share-display"),
    path("table/display/revoke", display.revoke, name="revoke-display"),
]
outside = [path("display/<str:token>", display.screen, name="display")]
