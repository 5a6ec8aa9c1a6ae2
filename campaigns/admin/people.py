from typing import Any
from uuid import UUID

from django.contrib import admin
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404
from django.urls import URLPattern

from campaigns.actions import accounts, links, seats, settings
from campaigns.admin import corrections
from campaigns.admin.asking import HostPrompt, route, show
from campaigns.admin.base import Edited, Shown, by_host, page_of
from campaigns.admin.host_site import site
from campaigns.models import Campaign, Event, Link, Person, Player, Token
from campaigns.queries.links import fresh_links
from campaigns.views.invitations import Invitation


@admin.register(Campaign, site=site)
class CampaignAdmin(Edited):
    list_display = ["name", "time_zone", "created_at", "archived_at"]
    list_filter = [("archived_at", admin.EmptyFieldListFilter), "created_at"]
    search_fields = ["name"]
    edited = ["name", "time_zone"]

    def get_urls(self) -> list[URLPattern]:
        own = route("<uuid:pk>/correct/", corrections.correct, "campaign_correct")
        return [own, *super().get_urls()]

    def edit(self, row: Campaign, **values: Any) -> object:
        return settings.edit_campaign(by_host(row), **values)

    def tools(self, row: Campaign) -> dict[str, str]:
        owner = row.players.owner()
        return {
            "Events": corrections.history_of(row),
            "Add correction": page_of(Campaign, "correct", row.pk),
            "Reissue the owner's link": page_of(Player, "reissue", owner.pk),
        }


@admin.register(Player, site=site)
class PlayerAdmin(Edited):
    list_display = ["name", "campaign", "role", "person", "is_guest", "retired_at"]
    list_filter = ["campaign", "role", "is_guest", ("retired_at", admin.EmptyFieldListFilter)]
    search_fields = ["name", "campaign__name", "person__username"]
    edited = ["name"]

    def get_urls(self) -> list[URLPattern]:
        return [
            route("<uuid:pk>/reissue/", reissue, "player_reissue"),
            route("<uuid:pk>/link/", seat_link, "player_link"),
            *super().get_urls(),
        ]

    def edit(self, row: Player, **values: Any) -> object:
        return seats.rename(by_host(row), row, **values)

    def tools(self, row: Player) -> dict[str, str]:
        tools = {
            "Events": page_of(Event, "changelist", player__id__exact=row.pk),
            "Add correction": page_of(Campaign, "correct", row.campaign_id, holder=row.pk),
        }
        if row.awaits_link:
            tools["Show link"] = page_of(Player, "link", row.pk)
        if not (row.is_guest or row.retired_at):
            tools["Reissue link"] = page_of(Player, "reissue", row.pk)
        return tools


def reissue(request: HttpRequest, pk: UUID) -> HttpResponse:
    seat = get_object_or_404(Player, pk=pk)
    response = HostPrompt(
        campaign=seat.campaign,
        title=f"Reissue {seat}'s link in {seat.campaign}",
        intro="All earlier access to the seat ends. It keeps its role, points and history.",
        button="Reissue",
        then=page_of(Player, "link", seat.pk),
    ).respond(request, seats.reissue, seat)
    if isinstance(response, HttpResponseRedirect):
        links.seat_link(by_host(seat), seat)
    return response


def seat_link(request: HttpRequest, pk: UUID) -> HttpResponse:
    seat = get_object_or_404(Player, pk=pk)
    if not seat.awaits_link:
        raise Http404
    if request.method == "POST":
        links.seat_link(by_host(seat), seat)
        return HttpResponseRedirect(request.path)
    link = fresh_links([seat]).get(seat)
    title = f"{seat}'s link to {seat.campaign}"
    return show(
        request, "admin/seat_link.html", title, invitation=link and Invitation(request, link)
    )


@admin.register(Person, site=site)
class PersonAdmin(Edited):
    list_display = ["name", "username", "is_host", "last_login", "created_at"]
    list_filter = ["is_host", "seats__campaign"]
    search_fields = ["name", "username"]
    ordering = ["name"]
    edited = ["name"]

    def edit(self, row: Person, **values: Any) -> None:
        accounts.rename(row, **values)


@admin.register(Link, site=site)
class LinkAdmin(Shown):
    list_display = ["kind", "player", "person", "expires_at", "used_at"]
    list_filter = ["kind", "player__campaign", ("used_at", admin.EmptyFieldListFilter)]
    search_fields = ["player__name", "person__name"]
    ordering = ["-expires_at"]


@admin.register(Token, site=site)
class TokenAdmin(Shown):
    list_display = ["name", "player", "created_at", "last_used"]
    list_filter = ["player__campaign"]
    search_fields = ["name", "player__name"]
