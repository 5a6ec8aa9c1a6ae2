from typing import Any

from django.contrib import admin

from campaigns.admin.base import Edited, Shown, by_host
from campaigns.admin.host_site import site
from campaigns.models import Chapter, Part, Story
from campaigns.systems.stories.actions import stories


@admin.register(Story, site=site)
class StoryAdmin(Edited):
    list_display = ["title", "guide", "opened_at", "closed_at", "campaign"]
    search_fields = ["title", "guide__name"]
    edited = ["title"]

    def edit(self, row: Story, **values: Any) -> object:
        return stories.edit_story(by_host(row), row, thread=row.thread, **values)


@admin.register(Chapter, site=site)
class ChapterAdmin(Shown):
    list_display = ["number", "story", "closed_at", "campaign"]
    search_fields = ["story__title"]


@admin.register(Part, site=site)
class PartAdmin(Shown):
    list_display = ["character", "story", "joined_at", "left_at", "campaign"]
    search_fields = ["character__name", "story__title"]
    ordering = ["-joined_at"]
