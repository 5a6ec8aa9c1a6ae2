"""An action on the admin site: its form, then any question or result, and only then the write."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import URLPattern, path

from campaigns.actions.corrections import UndoPreview
from campaigns.admin.host_site import site
from campaigns.forms.base import ActionForm
from campaigns.ledger.ask import Ask
from campaigns.ledger.recording import Action
from campaigns.models import Campaign
from campaigns.views.submission import REFUSED
from campaigns.views.visitors import posted
from rules.errors import Refusal


@dataclass(kw_only=True)
class HostPrompt:
    campaign: Campaign
    title: str
    button: str
    then: str
    intro: str = ""
    form: ActionForm | None = None
    preview: UndoPreview = field(default_factory=UndoPreview)

    def respond(self, request: HttpRequest, action: Action[...], *args: object) -> HttpResponse:
        form = ActionForm(posted(request)) if self.form is None else self.form
        confirmed = request.POST.getlist("confirm")
        context: dict[str, Any] = {"asking": self, "form": form, "confirmed": confirmed}
        context["refusal"] = self.preview.refusal
        if form.is_valid():
            ask = Ask.by_host(self.campaign).confirming(*confirmed)
            ask = replace(ask, key=request.POST.get("key") or ask.key)
            try:
                receipt = action(ask, *args, **form.arguments())
            except Refusal as refusal:
                context["refusal"] = refusal
            else:
                messages.success(request, f"Saved: {receipt.events[0]}")
                return HttpResponseRedirect(self.then)
        response = show(request, "admin/asking.html", self.title, **context)
        response.status_code = REFUSED if form.is_bound else 200
        return response


def show(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    return render(request, template, {**site.each_context(request), "title": title, **context})


def route(pattern: str, view: Callable[..., HttpResponse], name: str) -> URLPattern:
    return path(pattern, site.admin_view(view), name=f"campaigns_{name}")
