from django.urls import path

from campaigns.discord.feed import actions, views

_ON = {"flip": actions.switch_on, "button": "Switch on"}
_OFF = {"flip": actions.switch_off, "button": "Switch off"}

in_campaign = [
    path("discord/feed", views.overview, name="discord-feed"),
    path("discord/feed/connect", views.connect, name="discord-feed-connect"),
    path("discord/feed/disconnect", views.disconnect, name="discord-feed-disconnect"),
    path("discord/feed/thread", views.set_thread, name="discord-feed-thread"),
    path("discord/feed/test", views.send_test, name="discord-feed-test"),
    path("discord/feed/<slug:topic>/on", views.switch, _ON, name="discord-feed-on"),
    path("discord/feed/<slug:topic>/off", views.switch, _OFF, name="discord-feed-off"),
]
