from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns.actions import joining
from campaigns.models import Link, Person
from campaigns.views.visitors import sign_in_as, visitor
from rules.errors import Refusal

_NOT_A_LINK = "This is not a link of this server's. Check that the whole address was copied."
_SET_IT_AGAIN = "The old password no longer opens this seat. You can set one under Account."


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    link, person = joining.find(token), visitor(request)
    if link is None:
        return _dead_end(request, _NOT_A_LINK, HTTPStatus.NOT_FOUND)
    if person and _has_served(link, person):
        return _onward(link)
    leaves_password = not person and joining.had_a_password(link)
    try:
        if request.method != "POST":
            joining.check(link, person)
            context = {"link": link, "leaves_password": leaves_password}
            return render(request, "people/join.html", context)
        key = request.POST.get("key", "")
        sign_in_as(request, joining.use(link, person, key, request.session.session_key))
    except joining.DeadLink as refusal:
        return _dead_end(request, str(refusal), HTTPStatus.GONE)
    except Refusal as refusal:
        return _dead_end(request, str(refusal), HTTPStatus.CONFLICT)
    if leaves_password:
        messages.success(request, _SET_IT_AGAIN)
    return _onward(link)


def _has_served(link: Link, person: Person) -> bool:
    """People keep the link in their chat, and use it as a bookmark."""
    if seat := link.player:
        return seat.person == person and not seat.retired_at
    return bool(link.used_at) and link.person == person


def _onward(link: Link) -> HttpResponse:
    return redirect("home", link.player.campaign_id) if link.player else redirect("front")


def _dead_end(request: HttpRequest, why: str, status: int) -> HttpResponse:
    return render(request, "people/dead_link.html", {"why": why}, status=status)
