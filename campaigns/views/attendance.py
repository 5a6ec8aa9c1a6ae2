from uuid import UUID

from django.http import HttpResponse

from campaigns.actions import attendance
from campaigns.forms.attendance import ArriveForm, CharacterForm, MarkForm
from campaigns.models import Attendance, Session
from campaigns.queries.sessions import still_expected
from campaigns.views.page import Page, seated


@seated
def arrive(page: Page, session: UUID) -> HttpResponse:
    night = page.find(Session, session)
    # The sheet never refreshes in place, so it is loaded afresh with its new row.
    then = page.url("sheet", night.pk) if "sheet" in page.request.GET else None
    form = ArriveForm(page.data, still_expected(night))
    return page.submit(
        attendance.arrive,
        night,
        form=form,
        title="Add a player",
        button="Add",
        then=then,
        said=f"Added to {night}",
    )


@seated
def mark(page: Page, row: UUID) -> HttpResponse:
    found = page.find(Attendance, row, "player", "session")
    form = MarkForm(page.data, initial={"status": found.status})
    return page.submit(attendance.mark, found, form=form, title=str(found))


@seated
def play_character(page: Page, row: UUID) -> HttpResponse:
    found = page.find(Attendance, row, "player", "session")
    form = CharacterForm(page.data, found)
    return page.submit(attendance.play_character, found, form=form, title=str(found))
