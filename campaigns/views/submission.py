"""Every form's round trip, with or without JavaScript: shown, refused, questioned or saved."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect, reswap, retarget, trigger_client_event

from campaigns.forms.base import ActionForm
from campaigns.ledger import levels
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import PROPOSAL_CANCELLED
from campaigns.ledger.recording import Action, Receipt, saved_under
from campaigns.models import Player
from campaigns.queries import history
from campaigns.views import pace
from campaigns.views.seated_request import HtmxRequest, SeatedRequest
from rules.errors import NotAllowed, Question, Refusal
from rules.words import listed

Then = str | Callable[[Receipt], str | None] | None
REFUSED = 422


@dataclass
class Submission:
    page: SeatedRequest
    form: ActionForm
    template: str
    context: dict[str, Any]

    @property
    def request(self) -> HtmxRequest:
        return self.page.request

    def show(self) -> HttpResponse:
        return self._form(status=200)

    def send(self, action: Action[...], args: tuple[object, ...], then: Then) -> HttpResponse:
        if not self.form.is_valid():
            # Saving may itself have taken away a choice that the repeat still names.
            was_saved = saved_under(self.page.ask)
            return self._not_saved(AlreadyDone("That was already saved.") if was_saved else None)
        try:
            pace.check(self.page.player)
            receipt = action(self.page.ask, *args, **self.form.arguments())
        except NotAllowed:
            raise
        except Refusal as refusal:
            return self._not_saved(refusal)
        return self._saved(receipt, then(receipt) if callable(then) else then)

    def _saved(self, receipt: Receipt, destination: str | None) -> HttpResponse:
        words = self.context.get("said") or _words(receipt, self.page.player)
        if news := [each for each in levels.announced_in(receipt.events) if each not in words]:
            words = f"{words.removesuffix('.')} · {listed(news, most=4, kind='have new levels')}"
        undo = self.context.get("undo", self._undo_url)(receipt)
        if destination or not self.request.htmx or self._is_its_own_page:
            messages.success(self.request, words, extra_tags=undo)
            return go_to(self.request, destination or self._way_back)
        toast = self.page.render("toasts.html#saved", words=words, undo=undo)
        return trigger_client_event(_into(toast, "#toasts"), "saved")

    def _undo_url(self, receipt: Receipt) -> str:
        rights = self.page.viewer.undo
        # A request that was cancelled along the way waits again once its cause is undone.
        events = [event for event in receipt.events if event.action != PROPOSAL_CANCELLED]
        can_undo = events and all(
            not (event.is_final or event.reverses_id or rights.why_not(event)) for event in events
        )
        return self.page.url("undo-batch", receipt.batch.pk) if can_undo else ""

    def _not_saved(self, refusal: Refusal | None) -> HttpResponse:
        shows_fields = self.request.htmx.trigger == "action-form"
        if shows_fields or not self.request.htmx:
            return self._form(status=REFUSED, refusal=refusal)
        if isinstance(refusal, Question):
            posted = self.request.POST.lists()
            fields = [(name, value) for name, values in posted for value in values]
            context = self.context | {"refusal": refusal, "fields": fields}
            return _into(self.page.render("question.html", status=REFUSED, **context), "#dialog")
        return refused(self.page, refusal or Refusal(self.form.problems()), status=REFUSED)

    def _form(self, *, status: int, refusal: Refusal | None = None) -> HttpResponse:
        in_dialog = self.request.htmx and not self._is_its_own_page
        if not (self.page.campaign.display_token or self.page.viewer.has_sessions):
            self.form.leave_out_game_nights()
        response = self.page.render(
            self.template,
            status=status,
            frame="dialog.html" if in_dialog else "form_page.html",
            refusal=refusal,
            confirmed=self.request.POST.getlist("confirm"),
            way_back=self._way_back,
            **self.context,
        )
        if in_dialog:
            return _into(response, "#dialog")
        if self.request.htmx:
            response["HX-Reselect"] = "#action-form"
            return reswap(retarget(response, "#action-form"), "outerHTML")
        return response

    @property
    def _is_its_own_page(self) -> bool:
        return urlsplit(self.request.htmx.current_url or "").path == self.request.path

    @property
    def _way_back(self) -> str:
        url = self.request.POST.get("next") or self.request.headers.get("Referer", "")
        is_ours = url_has_allowed_host_and_scheme(url, self.request.get_host())
        return url if is_ours and urlsplit(url).path != self.request.path else self.page.url("home")


def refused(page: SeatedRequest, refusal: Refusal, *, status: int) -> HttpResponse:
    if page.request.htmx:
        return _into(page.render("toasts.html#refused", status=status, words=refusal), "#toasts")
    return page.render("refused.html", status=status, refusal=refusal)


def go_to(request: HtmxRequest, url: str) -> HttpResponse:
    """Loads a whole page, where htmx would follow a plain redirect into its target."""
    return HttpResponseClientRedirect(url) if request.htmx else HttpResponseRedirect(url)


def _into(response: HttpResponse, target: str) -> HttpResponse:
    return reswap(retarget(response, target), "innerHTML")


def _words(receipt: Receipt, reader: Player) -> str:
    """As history would say it, naming whom it was for unless that is the reader alone."""
    if not (events := history.as_seen_by(reader, receipt.events)):
        return "Saved." if receipt.events else "Nothing needed changing."
    first, *others = events
    if any(other.label != first.label for other in others):
        # An undo works backwards, and what was asked for is the last thing that it reverses.
        in_order = reversed(events) if all(event.reverses_id for event in events) else events
        labels = Counter(event.label for event in in_order)
        said = [f"{label} ×{count}" if count > 1 else label for label, count in labels.items()]
        # Each label is a sentence of its own, and two joined by "and" would read as one.
        return " · ".join(said) if len(said) == 2 else listed(said, most=1, kind="changes")
    is_own = all(event.player_id == reader.pk for event in events)
    about = [] if is_own else [event.subject or event.holder for event in events]
    names = listed(dict.fromkeys(filter(None, about)), most=4, kind="at the table")
    label = f"{first.label} ×{len(events)}" if others and not names else first.label
    return " · ".join(filter(None, [names, label, "" if others else first.summary]))
