from django.urls import include, path

from campaigns import admin
from campaigns.api.v1 import api
from campaigns.site.health import healthz
from campaigns.site.heavy.views import progress

handler500 = "campaigns.site.errors.server_error"

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("progress", progress, name="progress"),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    path("", include("campaigns.site.live.views")),
    path("", include("campaigns.views.urls")),
]
