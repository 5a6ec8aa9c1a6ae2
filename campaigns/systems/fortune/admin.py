from django.contrib import admin

from campaigns.admin.base import Shown
from campaigns.admin.host_site import site
from campaigns.models import Pledge


@admin.register(Pledge, site=site)
class PledgeAdmin(Shown):
    list_display = ["player", "points", "proposal", "campaign"]
    search_fields = ["player__name", "proposal__label"]
