from uuid import UUID

from django.http import HttpResponse

from campaigns.actions import sheets
from campaigns.forms.corrections import UndoForm
from campaigns.forms.sheets import SessionSheetForm
from campaigns.models import Session
from campaigns.queries.fate_deck import payout_mark, unused_count
from campaigns.queries.sheets import for_session, posted_lines
from campaigns.queries.undoing import results_of_undoing
from campaigns.views.page import Page, seated


@seated
def sheet(page: Page, session: UUID) -> HttpResponse:
    night = page.find(Session, session)
    opened = for_session(night)
    cards = unused_count(night) if payout_mark(page.campaign) else None
    return page.submit(
        sheets.post_sheet,
        night,
        form=SessionSheetForm(page.data, opened, cards),
        title=f"Awards for session {night.number}",
        template="sheets/sheet.html",
        then=page.url("session", night.pk),
        said="The awards are amended." if opened.lines else "The awards are posted.",
        session=night,
    )


@seated
def undo_sheet(page: Page, session: UUID) -> HttpResponse:
    night = page.find(Session, session)
    return page.submit(
        sheets.undo_sheet,
        night,
        form=UndoForm(page.data),
        title=f"Undo all awards of {night}",
        button="Undo them all",
        template="history/undo.html",
        said="The awards are undone.",
        results=lambda: results_of_undoing(posted_lines(night)),
    )
