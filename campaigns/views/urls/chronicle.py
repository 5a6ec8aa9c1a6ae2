from django.urls import path

from campaigns.views import chronicle

in_campaign = [
    path("chronicle", chronicle.chronicle, name="chronicle"),
]
