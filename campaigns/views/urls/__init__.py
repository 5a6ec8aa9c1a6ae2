from django.urls import include, path

from campaigns.views.urls import (
    characters,
    combat,
    fate_deck,
    files,
    house_rules,
    people,
    points,
    sessions,
    stories,
    table,
    tokens,
)

_AREAS = (
    points,
    table,
    sessions,
    characters,
    stories,
    fate_deck,
    combat,
    people,
    house_rules,
    files,
    tokens,
)

urlpatterns = [
    path("c/<uuid:campaign>/", include([route for area in _AREAS for route in area.in_campaign])),
    *people.outside,
    *table.outside,
    *files.outside,
    *house_rules.outside,
]
