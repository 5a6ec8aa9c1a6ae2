from http import HTTPStatus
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
from campaigns.views import sign_in_limits
from campaigns.views.invitations import Invitation
from campaigns.views.visitors import posted, signed_in, submit, visitor
from rules.errors import Refusal


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "people/sign_in.html"

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self._is_suspect = sign_in_limits.is_suspect(request)
        username = accounts.as_username(request.POST.get("username", "").strip())
        # A made-up name costs neither a slow hash nor a stored attempt.
        if self._is_suspect and not (username.isprintable() and _is_taken(username)):
            return self._too_many()
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        if not sign_in_limits.admits(form.get_user()):
            return self._too_many(limit=sign_in_limits.SIGN_INS_AN_HOUR)
        return super().form_valid(form)

    def form_invalid(self, form: Any) -> HttpResponse:
        return self._too_many() if self._is_suspect else super().form_invalid(form)

    def _too_many(self, **context: object) -> HttpResponse:
        status = HTTPStatus.TOO_MANY_REQUESTS
        return render(self.request, "people/too_many_sign_ins.html", context, status=status)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        has_host = Person.objects.hosts().exists()
        return super().get_context_data(has_host=has_host, paste_form=PastedLinkForm(), **kwargs)


def _is_taken(username: str) -> bool:
    return Person.objects.filter(username=username).exists()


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
        try:
            links.require_room(person)
        except Refusal as refusal:
            context, status = {"why": refusal}, HTTPStatus.TOO_MANY_REQUESTS
            return render(request, "people/too_many_links.html", context, status=status)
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
