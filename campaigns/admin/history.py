"""The ledger, read-only."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import URLPattern
from django.utils.html import format_html, format_html_join
from django.utils.text import Truncator

from campaigns.admin import corrections
from campaigns.admin.asking import route
from campaigns.admin.base import Shown, page_of
from campaigns.admin.host_site import site
from campaigns.models import (
    Account,
    Batch,
    Campaign,
    Entry,
    Event,
    Note,
    Rewrite,
    Schedule,
    Session,
    SpecialCard,
)
from campaigns.models.ledger import OWNER_FIELDS
from rules.words import listed, signed

_ACCOUNT_WORDS = ("currency", "option", "part__character", "part__story", *OWNER_FIELDS)


def _correction(row: Account | Event) -> dict[str, str]:
    holder = row.sharedholder_id or row.character_id or row.player_id or ""
    currency = row.currency_id or ""
    url = page_of(Campaign, "correct", row.campaign_id, holder=holder, currency=currency)
    return {"Add correction": url}


def _tools_of(event: Event) -> dict[str, str]:
    tools = {"Reverse": page_of(Event, "reverse", event.pk)} if event.can_be_reversed else {}
    if hasattr(event, "note"):
        tools["Redact the note"] = page_of(Event, "redact", event.pk)
    return tools | _correction(event)


class StandingFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("standing", "Stands"), ("reversed", "Reversed"), ("reversal", "Is a reversal")]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return {
            "standing": queryset.standing(),
            "reversed": queryset.filter(reversal__isnull=False),
            "reversal": queryset.filter(reverses__isnull=False),
        }.get(self.value() or "", queryset)


@admin.register(Event, site=site)
class EventAdmin(Shown):
    list_display = ["label", "holder", "points", "undo", "author", "why", "at", "campaign"]
    list_filter = ["campaign", StandingFilter, "day"]
    search_fields = ["label", "action", "player__name", "character__name", "note__text"]
    fetched = ["player", "character", "sharedholder", "entries", "batch__actor", "note", "reversal"]
    ordering = ["-campaign_id", "-number"]
    sortable_by = ["at"]

    def get_urls(self) -> list[URLPattern]:
        return [
            route("correct/", corrections.choose_campaign, "event_correct"),
            route("<uuid:pk>/reverse/", corrections.reverse_event, "event_reverse"),
            route("<uuid:pk>/redact/", corrections.redact, "event_redact"),
            *super().get_urls(),
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["author", "why", "lines", "undo", *super().get_readonly_fields(request, obj)]

    def tools(self, row: Event) -> dict[str, str]:
        return _tools_of(row)

    def holder(self, event: Event) -> object:
        return event.holder

    def points(self, event: Event) -> str:
        return listed((signed(entry.amount) for entry in event.entries.all()), 3, "entries")

    def author(self, event: Event) -> str:
        return event.batch.author

    @admin.display(description="note")
    def why(self, event: Event) -> str:
        return str(getattr(event, "note", ""))

    @admin.display(description="entries")
    def lines(self, event: Event) -> str:
        entries = event.entries.prefetch_related(*(f"account__{key}" for key in _ACCOUNT_WORDS))
        lines = ((entry.account, signed(entry.amount), entry.balance_after) for entry in entries)
        return format_html_join("", "<div>{} {}, leaving {}</div>", lines)

    @admin.display(description="reversal")
    def undo(self, event: Event) -> str:
        link = '<a href="{}">{}</a>'
        if event.is_reversed:
            return format_html(link, page_of(Event, "change", event.reversal.pk), "Reversed")
        if event.can_be_reversed:
            return format_html(link, page_of(Event, "reverse", event.pk), "Reverse")
        return ""


@admin.register(Batch, site=site)
class BatchAdmin(Shown):
    list_display = ["action", "author", "at", "campaign"]
    list_filter = ["campaign", "at"]
    search_fields = ["action", "actor__name", "outsider", "=key"]
    fetched = ["actor"]
    ordering = ["-at"]

    def get_urls(self) -> list[URLPattern]:
        own = route("<uuid:pk>/reverse/", corrections.reverse_batch, "batch_reverse")
        return [own, *super().get_urls()]

    def tools(self, row: Batch) -> dict[str, str]:
        tools = {"Events": page_of(Event, "changelist", batch__id__exact=row.pk)}
        if row.events.standing().filter(is_final=False).exists():
            tools["Reverse"] = page_of(Batch, "reverse", row.pk)
        return tools


@admin.register(Account, site=site)
class AccountAdmin(Shown):
    list_display = ["__str__", "balance", "entry_count", "campaign"]
    list_filter = ["campaign", "kind"]
    search_fields = ["player__name", "character__name", "trait__name", "currency__name"]
    fetched = list(_ACCOUNT_WORDS)
    ordering = ["campaign", "kind", "player", "character"]

    def tools(self, row: Account) -> dict[str, str]:
        entries = {"Entries": page_of(Entry, "changelist", account__id__exact=row.pk)}
        return entries | (_correction(row) if row.currency_id else {})


@admin.register(Entry, site=site)
class EntryAdmin(Shown):
    list_display = ["event", "account", "amount", "balance_after"]
    list_filter = ["account__campaign", "account__kind"]
    search_fields = ["event__label", "account__player__name", "account__character__name"]
    fetched = [f"account__{key}" for key in _ACCOUNT_WORDS]
    sortable_by = ["amount", "balance_after"]

    def tools(self, row: Entry) -> dict[str, str]:
        return _tools_of(row.event)


@admin.register(Note, site=site)
class NoteAdmin(Shown):
    list_display = ["beginning", "event"]
    list_filter = ["event__campaign"]
    search_fields = ["text"]

    def beginning(self, note: Note) -> str:
        return Truncator(note.text).chars(100)

    def tools(self, row: Note) -> dict[str, str]:
        return {"Redact": page_of(Event, "redact", row.pk)}


@admin.register(Rewrite, site=site)
class RewriteAdmin(Shown):
    list_display = ["beginning", "campaign"]
    search_fields = ["before", "after"]

    def beginning(self, rewrite: Rewrite) -> str:
        return Truncator(rewrite.after or rewrite.before).chars(100)

    def tools(self, row: Rewrite) -> dict[str, str]:
        if Note.objects.filter(pk=row.row).exists():
            return {"Redact the note": page_of(Event, "redact", row.row)}
        for model in (Session, Schedule, SpecialCard):
            if model.objects.filter(pk=row.row).exists():
                return {"Redact the notes": page_of(model, "redact", row.row)}
        return {}
