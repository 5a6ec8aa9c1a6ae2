from typing import Any

from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse


class HostSite(admin.AdminSite):
    """Signing in and out, and passwords, stay with the app's own throttled pages."""

    site_header = site_title = "Boonkeeper admin"
    index_title = "Everything on this server"
    enable_nav_sidebar = False

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not request.user.is_authenticated:
            return redirect_to_login(request.GET.get("next") or reverse("admin:index"))
        if not self.has_permission(request):
            raise PermissionDenied("The admin site is for this server's host.")
        return redirect("admin:index")

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("sign-out")

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account")


site = HostSite()
