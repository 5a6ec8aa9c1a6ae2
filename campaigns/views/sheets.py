from typing import Any
from uuid import UUID

from django.http import HttpResponse, JsonResponse

from campaigns.actions import corrections, sheets
from campaigns.forms.portions import TURN_TO
from campaigns.forms.session_sheets import SessionSheetForm
from campaigns.forms.sheets import SheetForm
from campaigns.ledger.recording import Action
from campaigns.models import Chapter, Session
from campaigns.queries.sheets import for_session, posted_lines
from campaigns.site.heavy.sending import send_to_lane
from campaigns.views.corrections import submit_undo
from campaigns.views.page import Page, seated

FEW_LINES = 2000


@seated
def sheet(page: Page, session: UUID) -> HttpResponse:
    night = page.find(Session, session)
    if later := send_to_lane_if_well_paid(page, sheets.post_sheet, night):
        return later
    opened = for_session(night)
    ending = f" {night} has ended." if night.is_open else ""
    return submit_sheet(
        page,
        sheets.post_sheet,
        night,
        SessionSheetForm(page.data, opened, sheets.snapshot(night, opened)),
        title=f"Awards for session {night.number}",
        template="sheets/sheet.html",
        then=page.url("session", night.pk),
        said=f"The awards are {'amended' if opened.lines else 'posted'}.{ending}",
        session=night,
        paid_lines=f"{page.url('history')}?session={night.pk}" if opened.lines else "",
    )


def send_to_lane_if_well_paid(
    page: Page, action: Action[...], occasion: Session | Chapter
) -> HttpResponse | None:
    """A sheet that has paid thousands of lines is slow even to read."""
    action.authorise(page.ask, occasion)
    is_long = occasion.events.count() > FEW_LINES
    return send_to_lane(page.request, "Working through the awards") if is_long else None


def submit_sheet(
    page: Page, action: Action[...], occasion: Session | Chapter, form: SheetForm, **context: Any
) -> HttpResponse:
    """As `page.submit`, but one sent for a `preview`, or to turn its page, is only added up."""
    action.authorise(page.ask, occasion)
    if page.request.POST.keys().isdisjoint(["preview", TURN_TO]):
        is_long = form.is_bound and form.portions.are_several
        later = send_to_lane(page.request, "Posting the awards") if is_long else None
        return later or page.submit(action, occasion, form=form, **context)
    if page.request.accepts("text/html"):
        return page.render(context.pop("template"), form=form, **context)
    return JsonResponse(form.live_figures())


@seated
def undo_sheet(page: Page, session: UUID) -> HttpResponse:
    night = page.find(Session, session)
    return send_to_lane_if_well_paid(page, sheets.undo_sheet, night) or submit_undo(
        page,
        sheets.undo_sheet,
        night,
        lambda: corrections.preview(page.ask, posted_lines(night)),
        title=f"Undo all awards of {night}",
        button="Undo them all",
        said="The awards are undone.",
    )
