"""The host's Server page."""

from collections.abc import Callable
from functools import wraps
from tempfile import TemporaryFile

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_GET

from campaigns import __version__
from campaigns.models import Person
from campaigns.site import checkup
from campaigns.site.backups import taking
from campaigns.site.heavy.sending import send_to_lane
from campaigns.site.live import views as live
from campaigns.views.downloads import download
from campaigns.views.visitors import signed_in
from rules.errors import NotAllowed


def _for_the_host(view: Callable[[HttpRequest], HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def enter(request: HttpRequest, person: Person) -> HttpResponse:
        if not person.is_host:
            raise NotAllowed("That is for this server's host.")
        return view(request)

    return require_GET(signed_in(enter))


@_for_the_host
def status(request: HttpRequest) -> HttpResponse:
    findings = checkup.findings(request)
    context = {
        "findings": findings,
        "has_faults": any(each.remedy for each in findings),
        "origin": checkup.own_origin(request),
        "version": __version__,
    }
    return render(request, "server/status.html", context)


@_for_the_host
def live_trial(request: HttpRequest) -> HttpResponse:
    return live.trial(request)


@_for_the_host
def download_backup(request: HttpRequest) -> HttpResponse:
    if later := send_to_lane(request, "Taking a backup"):
        return later
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    taking.write_to(file)
    name = f"boonkeeper-{timezone.now():%Y-%m-%d-%H%M}.backup"
    return download(file, name, "application/octet-stream")
