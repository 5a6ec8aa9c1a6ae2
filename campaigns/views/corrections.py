from collections.abc import Callable
from functools import cache, partial
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.actions import corrections
from campaigns.forms.corrections import AdjustForm, UndoForm
from campaigns.ledger.recording import Action
from campaigns.models import Batch, Currency, Event
from campaigns.queries import history
from campaigns.site.heavy.sending import send_to_lane
from campaigns.views.page import Page, seated

FEW_EVENTS = 1000


@seated
def undo_event(page: Page, event: UUID) -> HttpResponse:
    mistake = page.find(Event, event)
    if not history.sees(page.player, mistake):
        raise Http404
    preview = partial(corrections.preview, page.ask, [mistake])
    return submit_undo(page, corrections.undo_event, mistake, preview, title=f"Undo “{mistake}”")


@seated
def undo_batch(page: Page, batch: UUID) -> HttpResponse:
    saved = page.find(Batch, batch)
    corrections.undo_batch.authorise(page.ask, saved)
    if saved.events.count() > FEW_EVENTS and (later := send_to_lane(page.request, "Undoing")):
        return later
    return submit_undo(
        page,
        corrections.undo_batch,
        saved,
        lambda: corrections.preview(page.ask, list(saved.events.standing())),
        title="Undo",
    )


def submit_undo(
    page: Page,
    action: Action[...],
    subject: object,
    preview: Callable[[], object],
    button: str = "Undo",
    **context: Any,
) -> HttpResponse:
    """As `page.submit`. The `preview` is worked out only if the form is drawn, and then once."""
    context |= {"form": UndoForm(page.data), "preview": cache(preview)}
    return page.submit(action, subject, template="history/undo.html", button=button, **context)


@seated
def adjust(page: Page, currency: UUID, holder: UUID) -> HttpResponse:
    counted, owner = page.find(Currency, currency), page.any_holder(holder)
    return page.submit(
        corrections.adjust,
        owner,
        counted,
        form=AdjustForm(page.data),
        title=f"Correct {owner}'s {counted}",
        button="Show the result",
    )
