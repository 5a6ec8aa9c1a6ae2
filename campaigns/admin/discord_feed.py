from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from campaigns.admin.base import Shown
from campaigns.admin.host_site import site
from campaigns.models import Post, Webhook


@admin.register(Webhook, site=site)
class WebhookAdmin(Shown):
    list_display = ["campaign", "trouble", "paused_until"]
    search_fields = ["campaign__name"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [name for name in super().get_readonly_fields(request, obj) if name != "secret"]


@admin.register(Post, site=site)
class PostAdmin(Shown):
    list_display = ["kind", "made_at", "status"]
    list_filter = ["webhook__campaign", "status"]
    search_fields = ["webhook__campaign__name"]
