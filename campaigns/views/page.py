"""A page inside a campaign: who may open it, and how it reaches an action."""

from collections.abc import Callable, Mapping
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django_htmx.http import HttpResponseClientRedirect

from campaigns.forms.base import ActionForm
from campaigns.ledger.recording import Action
from campaigns.ledger.shown import as_text
from campaigns.queries.viewer import Viewer, seat_of
from campaigns.views.seated_request import HtmxRequest, SeatedRequest
from campaigns.views.submission import Submission, Then, refused
from rules.errors import NotAllowed

P = ParamSpec("P")


class Page(SeatedRequest):
    def submit(
        self,
        action: Action[...],
        *args: object,
        title: str,
        button: str = "Save",
        form: ActionForm | None = None,
        then: Then = None,
        template: str = "form.html",
        shown: Mapping[str, object] | None = None,
        **context: Any,
    ) -> HttpResponse:
        """Shows the action's form, or calls `action(ask, *args, **form.arguments())`.

        `then` is where to go once it is saved; without it the page just refreshes. `template`
        may extend `form.html`. In `context`, `intro` leads the form, `said` is the toast, and
        `undo(receipt)` gives the toast's Undo an address of its own. `shown` names the prices
        that the form shows, for the action to check.
        """
        action.authorise(self.ask, *args)
        form = ActionForm(self.data) if form is None else form
        context |= {"title": title, "button": button, "form": form}
        context["shown_values"] = partial(self._shown_values, action, args, shown or {})
        submission = Submission(self, form, template, context)
        return submission.send(action, args, then) if form.is_bound else submission.show()

    def _shown_values(
        self, action: Action[...], args: tuple[object, ...], prices: Mapping[str, object]
    ) -> dict[str, str]:
        """A form that comes back keeps what it first showed, as it keeps what was typed."""
        ask = self.ask
        values = {field.name: field.stored for field in action.editable(ask, *args)} | dict(prices)
        return {name: as_text(ask.shown.get(name, value)) for name, value in values.items()}


def seated(view: Callable[Concatenate[Page, P], HttpResponse]) -> Callable[..., HttpResponse]:
    """Outsiders get 404, and members without the right 403."""

    @wraps(view)
    def enter(request: HtmxRequest, campaign: UUID, **kwargs: Any) -> HttpResponse:
        if not request.user.is_authenticated:
            return _sign_in_first(request)
        if (player := seat_of(request.user.pk, campaign)) is None:
            raise Http404
        page = Page(request, Viewer(player))
        with timezone.override(player.campaign.zone):
            try:
                response = view(page, **kwargs)  # type: ignore[call-arg]
            except NotAllowed as refusal:
                response = refused(page, refusal, status=403)
        patch_cache_control(response, private=True, no_store=True)
        return response

    return enter


def _sign_in_first(request: HtmxRequest) -> HttpResponse:
    if request.htmx:
        return HttpResponseClientRedirect(reverse("sign-in"))
    return redirect_to_login(request.get_full_path())
