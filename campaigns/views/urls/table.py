from django.urls import URLPattern, path

from campaigns.views import encounters, table

in_campaign = [
    path("table", table.table, name="table"),
    path("table/combat/start", encounters.start, name="start-combat"),
    path("table/combat/end", encounters.end, name="end-combat"),
]
outside: list[URLPattern] = []
