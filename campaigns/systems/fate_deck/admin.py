from django.contrib import admin

from campaigns.admin.base import Shown
from campaigns.admin.host_site import site
from campaigns.models import Card, Deck, Draw, KnownCard


@admin.register(Deck, site=site)
class DeckAdmin(Shown):
    list_display = ["campaign", "status", "created_at"]
    list_filter = ["campaign", "status"]
    search_fields = ["campaign__name"]


@admin.register(Card, Draw, site=site)
class FaceAdmin(Shown):
    list_display = ["__str__", "colour", "campaign"]
    list_filter = ["campaign", "colour"]
    search_fields = ["name"]


@admin.register(KnownCard, site=site)
class KnownCardAdmin(Shown):
    list_display = ["key", "colour"]
    list_filter = ["colour"]
    search_fields = ["key"]
