from typing import Any

from axes.models import AccessAttempt
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.admin.base import Shown, page_of
from campaigns.admin.host_site import site
from campaigns.models import Install, Upload


@admin.register(Install, site=site)
class InstallAdmin(Shown):
    edited = ["anyone_may_start_campaigns"]
    list_filter = []

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect(page_of(Install, "change", Install.get().pk))


@admin.register(Upload, site=site)
class UploadAdmin(Shown):
    list_display = ["name", "player", "created_at"]
    list_filter = ["player__campaign"]
    search_fields = ["name", "player__name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Upload]:
        return super().get_queryset(request).defer("content")


@admin.register(AccessAttempt, site=site)
class FailedSignInAdmin(Shown):
    """Deleting one lifts its lockout."""

    list_display = ["username", "ip_address", "failures_since_start", "attempt_time"]
    list_filter = ["attempt_time"]
    search_fields = ["username", "ip_address"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [*map(str, self.list_display), "user_agent"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True
