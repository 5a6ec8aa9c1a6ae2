"""The shared screen: read-only, and reached by a link rather than a sign-in."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.actions import access, display
from campaigns.forms.display import DisplayForm
from campaigns.models import Campaign
from campaigns.queries import display as queries
from campaigns.queries.standings import MOST_COLUMNS, MOST_POOLS
from campaigns.views.invitations import Invitation
from campaigns.views.page import Page, seated


@dataclass(frozen=True)
class DisplayLink:
    token: str

    @property
    def path(self) -> str:
        return reverse("display", args=[self.token])


@require_safe
@never_cache
def screen(request: HttpRequest, token: str) -> HttpResponse:
    campaign = get_object_or_404(Campaign, display_token=token)
    context = vars(queries.screen(campaign))
    with timezone.override(campaign.zone):
        return render(request, "display/screen.html", {"campaign": campaign, **context})


@seated
def link(page: Page) -> HttpResponse:
    access.gm(page.ask)
    token = page.campaign.display_token
    invitation = Invitation(page.request, DisplayLink(token)) if token else None
    return page.render("display/link.html", invitation=invitation)


@seated
def share(page: Page) -> HttpResponse:
    return page.submit(display.share_display, title="Show on a TV", button="Make a link")


@seated
def choose(page: Page) -> HttpResponse:
    intro = (
        f"There is room for the first {MOST_COLUMNS} of the players' currencies and "
        f"{MOST_POOLS} shared ones. Secret currencies and private awards never show."
    )
    form = DisplayForm(page.data, page.campaign)
    return page.submit(display.choose_display, form=form, title="What the TV shows", intro=intro)


@seated
def revoke(page: Page) -> HttpResponse:
    return page.submit(display.revoke_display, title="Revoke the display's link", button="Revoke")
