from django.urls import path

from campaigns.views import packs

in_campaign = [
    path("settings/packs", packs.choose, name="packs"),
    path("settings/packs/<slug:slug>", packs.add, name="add-pack"),
]
