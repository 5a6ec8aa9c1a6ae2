from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns.actions import joining
from campaigns.forms.accounts import PastedLinkForm
from campaigns.models import Link, Person
from campaigns.views import way_across
from campaigns.views.invitations import Invitation
from campaigns.views.visitors import posted, sign_in_as, submit, visitor
from rules.errors import Refusal

_NOT_A_LINK = "This is not a link of this server's. Check that the whole address was copied."
_SWEPT = (
    "This link has expired. Make a new one under Account on a device that is signed in, "
    "or ask your GM for one: your points are safe."
)
_SET_IT_AGAIN = "The old password no longer opens this seat. You can set one under Account."


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    link, person = joining.find(token), visitor(request)
    if link is None and joining.id_in(token):
        return _dead_end(request, _SWEPT, HTTPStatus.GONE)
    if link is None:
        return _dead_end(request, _NOT_A_LINK, HTTPStatus.NOT_FOUND)
    if person and _has_served(link, person):
        return _onward(request, link)
    leaves_password = not person and joining.had_a_password(link)
    try:
        if request.method != "POST":
            joining.check(link, person)
            url = Invitation(request, link).url
            offer = {"link": link, "url": url, "leaves_password": leaves_password}
            return render(request, "people/join.html", offer)
        key = request.POST.get("key", "")
        sign_in_as(request, joining.use(link, person, key, request.session.session_key))
    except joining.DeadLink as refusal:
        context = {"why": str(refusal), "link": link, "paste_form": PastedLinkForm()}
        return render(request, "people/dead_link.html", context, status=HTTPStatus.GONE)
    except Refusal as refusal:
        return _dead_end(request, str(refusal), HTTPStatus.CONFLICT)
    if leaves_password:
        messages.success(request, _SET_IT_AGAIN)
    return _onward(request, link)


@never_cache
def paste(request: HttpRequest) -> HttpResponse:
    """A page on a home screen has no address bar, and tapped links open elsewhere."""
    form = PastedLinkForm(posted(request))

    def open_it() -> HttpResponse:
        return redirect("join", form.cleaned_data["link"])

    return submit(request, form, open_it, "people/paste_link.html")


def _has_served(link: Link, person: Person) -> bool:
    """People keep the link in their chat, and use it as a bookmark."""
    if seat := link.player:
        return seat.person == person and not seat.retired_at
    return bool(link.used_at) and link.person == person


def _onward(request: HttpRequest, link: Link) -> HttpResponse:
    if not link.player:
        return redirect("front")
    way_across.offer(request)
    return redirect("home", link.player.campaign_id)


def _dead_end(request: HttpRequest, why: str, status: int) -> HttpResponse:
    return render(request, "people/dead_link.html", {"why": why}, status=status)
