from functools import cache
from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.actions import corrections
from campaigns.forms.corrections import AdjustForm, UndoForm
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
    return page.submit(
        corrections.undo_event,
        mistake,
        form=UndoForm(page.data),
        title=f"Undo “{mistake}”",
        button="Undo",
        template="history/undo.html",
        preview=cache(lambda: corrections.preview(page.ask, [mistake])),
    )


@seated
def undo_batch(page: Page, batch: UUID) -> HttpResponse:
    request, form = page.find(Batch, batch), UndoForm(page.data)
    corrections.undo_batch.authorise(page.ask, request)
    if request.events.count() > FEW_EVENTS and (later := send_to_lane(page.request, "Undoing")):
        return later
    return page.submit(
        corrections.undo_batch,
        request,
        form=form,
        title="Undo",
        button="Undo",
        template="history/undo.html",
        preview=cache(lambda: corrections.preview(page.ask, list(request.events.standing()))),
    )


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
