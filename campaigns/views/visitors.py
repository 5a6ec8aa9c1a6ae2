"""Pages outside any campaign: who is looking, and their plain forms."""

from collections.abc import Callable
from functools import wraps

from django.contrib.auth import login
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from campaigns.forms.base import ActionForm
from campaigns.models import Person
from campaigns.views.submission import REFUSED
from rules.errors import NotAllowed, Refusal


def visitor(request: HttpRequest) -> Person | None:
    return request.user if isinstance(request.user, Person) else None


def sign_in_as(request: HttpRequest, person: Person) -> None:
    login(request, person, "django.contrib.auth.backends.ModelBackend")


def signed_in(view: Callable[[HttpRequest, Person], HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def enter(request: HttpRequest) -> HttpResponse:
        if (person := visitor(request)) is None:
            return redirect_to_login(request.get_full_path())
        try:
            return view(request, person)
        except NotAllowed as refusal:
            raise PermissionDenied(str(refusal)) from refusal

    return never_cache(enter)


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def submit(
    request: HttpRequest, form: ActionForm, save: Callable[[], HttpResponse], template: str
) -> HttpResponse:
    """Shows the form, with any refusal, until `save` goes through."""
    if form.is_valid():
        try:
            return save()
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    return render(request, template, {"form": form}, status=REFUSED if form.is_bound else 200)
