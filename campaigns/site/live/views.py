"""Who may follow a campaign. To anyone else its addresses do not exist."""

from http import HTTPStatus
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from django.views.decorators.http import require_GET
from django_htmx.http import HttpResponseClientRefresh

from campaigns.models import Campaign, Person, Player
from campaigns.site.live.stream import ADMITTED, TRIAL
from campaigns.site.live.tickets import DisplayTicket, SeatTicket
from campaigns.site.live.watcher import Follower


@require_GET
def live(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return _stream(request, _member(request, campaign_id))


@require_GET
def revision(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return _number(_member(request, campaign_id))


@require_GET
def display_live(request: HttpRequest, token: str) -> HttpResponse:
    return _stream(request, _display(token))


@require_GET
def display_revision(request: HttpRequest, token: str) -> HttpResponse:
    return _number(_display(token))


@require_GET
def reload(request: HttpRequest) -> HttpResponse:
    """For a page from before an upgrade. A key is that of a dialog, which may hold typing."""
    return HttpResponse() if "key" in request.GET else HttpResponseClientRefresh()


urlpatterns = [
    path("reload", reload, name="reload"),
    path("c/<uuid:campaign_id>/live", live, name="live"),
    path("c/<uuid:campaign_id>/revision", revision, name="revision"),
    path("display/<str:token>/live", display_live, name="display-live"),
    path("display/<str:token>/revision", display_revision, name="display-revision"),
]


def trial(request: HttpRequest) -> HttpResponse:
    """For a view that has admitted the host."""
    return _stream(request, TRIAL)


def _member(request: HttpRequest, campaign_id: UUID) -> Follower:
    person, session_key = request.user, request.session.session_key
    if not isinstance(person, Person) or not session_key:
        raise Http404
    seats = Player.objects.seated().filter(campaign=campaign_id, person=person)
    for current in seats.values_list("campaign__revision", flat=True):
        return Follower(SeatTicket(campaign_id, person.pk, person.password, session_key), current)
    raise Http404


def _display(token: str) -> Follower:
    campaign = get_object_or_404(Campaign.objects.only("revision"), display_token=token)
    return Follower(DisplayTicket(campaign.pk, token), campaign.revision)


def _number(viewer: Follower) -> HttpResponse:
    headers = {"Content-Type": "text/plain", "Cache-Control": "no-store"}
    return HttpResponse(str(viewer.revision), headers=headers)


def _stream(request: HttpRequest, viewer: Follower | str) -> HttpResponse:
    """`serve` turns this answer into the stream. Under `runserver` its 204 tells pages to poll."""
    request.META.get("asgi.scope", {})[ADMITTED] = viewer
    headers = {
        "Content-Type": "text/event-stream",
        "Cache-Control": "no-store, no-transform",
        "X-Accel-Buffering": "no",
    }
    return HttpResponse(status=HTTPStatus.NO_CONTENT, headers=headers)
