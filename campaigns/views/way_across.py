"""Carries a seat from a chat app's own browser, which keeps its sign-ins to itself, to another.

Many such browsers cannot be told from Safari, so everyone who opens a seat's link gets the offer.
"""

import time

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.views.page import Page, seated

OFFER_SECONDS = 600

_OFFERED_UNTIL = "way_across_until"
_DECLINED = 0


def offer(request: HttpRequest) -> None:
    if request.session.get(_OFFERED_UNTIL) != _DECLINED:
        request.session[_OFFERED_UNTIL] = time.time() + OFFER_SECONDS


def is_offered(request: HttpRequest) -> bool:
    until: float = request.session.get(_OFFERED_UNTIL, _DECLINED)
    return time.time() < until


@require_POST
@seated
def decline(page: Page) -> HttpResponse:
    page.request.session[_OFFERED_UNTIL] = _DECLINED
    return redirect("home", page.campaign.pk)
