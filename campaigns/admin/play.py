"""Sessions, characters and proposals."""

from typing import Any

from django.contrib import admin

from campaigns.actions import characters, sessions, traits
from campaigns.admin.base import Edited, Shown, by_host
from campaigns.admin.corrections import WithNotes
from campaigns.admin.host_site import site
from campaigns.models import (
    Attendance,
    Character,
    Proposal,
    Session,
    Trait,
)


@admin.register(Session, site=site)
class SessionAdmin(WithNotes, Edited):
    list_display = ["__str__", "date", "status", "gm", "campaign"]
    list_filter = ["campaign", "status", "date"]
    search_fields = ["=number", "notes", "gm__name"]
    edited = ["date", "number", "notes"]

    def edit(self, row: Session, **values: Any) -> object:
        day = values.pop("date")
        return sessions.edit_session(by_host(row), row, day=day, gm=row.gm, **values)


@admin.register(Attendance, site=site)
class AttendanceAdmin(Shown):
    list_display = ["player", "session", "character", "status", "campaign"]
    list_filter = ["campaign", "status"]
    search_fields = ["player__name", "character__name"]
    ordering = ["session", "player"]


@admin.register(Character, site=site)
class CharacterAdmin(Edited):
    list_display = ["name", "player", "campaign", "retired_at"]
    search_fields = ["name", "player__name"]
    edited = ["name"]

    def edit(self, row: Character, **values: Any) -> object:
        return characters.rename_character(by_host(row), row, **values)


@admin.register(Trait, site=site)
class TraitAdmin(Edited):
    list_display = ["name", "kind", "character", "start", "campaign"]
    list_filter = ["campaign", "kind"]
    search_fields = ["name", "character__name"]
    ordering = ["character", "kind", "name"]
    edited = ["name"]

    def edit(self, row: Trait, **values: Any) -> object:
        return traits.edit_trait(by_host(row), row, **values)


@admin.register(Proposal, site=site)
class ProposalAdmin(Shown):
    list_display = [
        "label",
        "kind",
        "status",
        "proposer",
        "decider",
        "price",
        "made_at",
        "campaign",
    ]
    list_filter = ["campaign", "kind", "status"]
    search_fields = ["label", "proposer__name"]
    ordering = ["-made_at"]
