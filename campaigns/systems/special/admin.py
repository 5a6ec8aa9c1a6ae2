from django.contrib import admin

from campaigns.admin.base import Shown
from campaigns.admin.corrections import WithNotes
from campaigns.admin.host_site import site
from campaigns.models import Special, SpecialCard
from campaigns.systems.fate_deck.admin import FaceAdmin


@admin.register(SpecialCard, site=site)
class SpecialCardAdmin(WithNotes, FaceAdmin):
    search_fields = ["name", "note"]


@admin.register(Special, site=site)
class SpecialAdmin(Shown):
    list_display = ["player", "character", "level", "campaign"]
    search_fields = ["player__name", "character__name"]
