from django.urls import include, path

from campaigns import registry
from campaigns.discord.bot import urls as discord_bot
from campaigns.discord.feed import urls as discord_feed
from campaigns.views.urls import (
    characters,
    chronicle,
    files,
    house_rules,
    moments,
    packs,
    people,
    points,
    sessions,
    starters,
    table,
    tokens,
)

_AREAS = (
    points,
    starters,
    table,
    moments,
    sessions,
    chronicle,
    characters,
    people,
    house_rules,
    packs,
    files,
    tokens,
    discord_bot,
    discord_feed,
)

_IN_CAMPAIGN = [
    *(route for area in _AREAS for route in area.in_campaign),
    *(route for system in registry.systems() for route in system.routes),
]

urlpatterns = [
    path("c/<uuid:campaign>/", include(_IN_CAMPAIGN)),
    *people.outside,
    *table.outside,
    *files.outside,
    *house_rules.outside,
]
