"""The next game, its answers, and what players are saving for."""

from django.contrib import admin

from campaigns.admin.base import Shown
from campaigns.admin.corrections import WithNotes
from campaigns.admin.host_site import site
from campaigns.models import Goal, Reply, Schedule


@admin.register(Schedule, site=site)
class ScheduleAdmin(WithNotes):
    list_display = ["campaign", "day", "time", "place", "repeats"]
    search_fields = ["place", "campaign__name"]
    ordering = ["campaign"]


@admin.register(Reply, site=site)
class ReplyAdmin(Shown):
    list_display = ["player", "day", "is_coming", "campaign"]
    list_filter = ["campaign", "is_coming"]
    search_fields = ["player__name"]
    ordering = ["-day", "player"]


@admin.register(Goal, site=site)
class GoalAdmin(Shown):
    list_display = ["player", "currency", "option", "campaign"]
    search_fields = ["player__name", "option__name"]
    ordering = ["player", "currency"]
