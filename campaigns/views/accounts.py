from typing import Any

from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.actions import accounts, links
from campaigns.forms.accounts import PasswordForm, PastedLinkForm, SignInForm
from campaigns.models import Link, Person
from campaigns.views.invitations import Invitation
from campaigns.views.visitors import posted, signed_in, submit, visitor


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "people/sign_in.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        has_host = Person.objects.hosts().exists()
        return super().get_context_data(has_host=has_host, paste_form=PastedLinkForm(), **kwargs)


def sign_out(request: HttpRequest) -> HttpResponse:
    if visitor(request) and request.method != "POST":
        return render(request, "people/sign_out.html")
    logout(request)
    return redirect("front")


@signed_in
def account(request: HttpRequest, person: Person) -> HttpResponse:
    form = PasswordForm(posted(request), initial={"username": person.username})

    def save() -> HttpResponse:
        accounts.set_password(person, **form.arguments())
        update_session_auth_hash(request, person)
        messages.success(request, f"You can now sign in as {person.username}.")
        return redirect("account")

    return submit(request, form, save, "people/account.html")


@signed_in
def second_device(request: HttpRequest, person: Person) -> HttpResponse:
    if request.method == "POST":
        links.device_link(person)
        return redirect("second-device")
    link = person.links.open().filter(kind=Link.Kind.DEVICE).first()
    if link is None:
        return redirect("account")
    return render(request, "people/device.html", {"invitation": Invitation(request, link)})


@require_POST
@signed_in
def sign_out_elsewhere(request: HttpRequest, person: Person) -> HttpResponse:
    accounts.sign_out_elsewhere(person, request.session.session_key)
    messages.success(request, "Your other devices are signed out.")
    return redirect("account")
