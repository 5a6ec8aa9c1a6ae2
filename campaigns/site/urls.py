from django.contrib import admin
from django.urls import path

from campaigns.site.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("admin/", admin.site.urls),
]
