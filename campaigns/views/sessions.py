from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpResponse

from campaigns.actions import sessions as actions
from campaigns.forms.sessions import EditForm, RecordForm, StartForm
from campaigns.models import Attendance, Session
from campaigns.queries import nights, recaps
from campaigns.queries.seating import who_came
from campaigns.queries.sessions import was_followed
from campaigns.views.page import Page, seated

PER_PAGE = 30


@seated
def sessions(page: Page) -> HttpResponse:
    came = Count("attendances", filter=~Q(attendances__status=Attendance.Status.ABSENT))
    held = page.campaign.sessions.held().select_related("gm").annotate(players=came)
    listed = Paginator(held.order_by("-date", "-number"), PER_PAGE).get_page(
        page.request.GET.get("page")
    )
    return page.render("sessions/list.html", sessions=listed)


@seated
def session(page: Page, session: UUID) -> HttpResponse:
    night = page.find(Session, session, "gm")
    can_change = night.status != Session.Status.CANCELLED and not page.campaign.archived_at
    return page.render(
        "sessions/session.html",
        session=night,
        runs_it=can_change and night.is_run_by(page.player),
        can_reopen=lambda: _can_reopen(page, night),
        came=who_came(night),
        earned=recaps.totals(night),
        recap=nights.recap(night),
    )


@seated
def start(page: Page) -> HttpResponse:
    form = StartForm(page.data, page.viewer)
    return page.submit(
        actions.start_session,
        form=form,
        title="Start a session",
        button="Start",
        then=page.url("table"),
    )


@seated
def record(page: Page) -> HttpResponse:
    return page.submit(
        actions.record_session,
        form=RecordForm(page.data, page.viewer),
        title="Record a past session",
        button="Go on to its awards",
        then=lambda receipt: page.url("sheet", receipt.made),
        said="The session is recorded.",
    )


@seated
def edit(page: Page, session: UUID) -> HttpResponse:
    night = page.find(Session, session, "gm")
    form = EditForm(page.data, page.viewer, night)
    return page.submit(actions.edit_session, night, form=form, title=f"{night}: notes and details")


@seated
def close(page: Page, session: UUID) -> HttpResponse:
    night = page.find(Session, session)
    return page.submit(
        actions.close_session,
        night,
        title=f"End {night}",
        intro="The table closes on every phone. The session's own page can reopen it.",
        button="End it",
        then=page.url("session", night.pk),
        said=f"{night} ended",
    )


@seated
def reopen(page: Page, session: UUID) -> HttpResponse:
    night = page.find(Session, session)
    return page.submit(actions.reopen_session, night, title=f"Reopen {night}", button="Reopen it")


@seated
def cancel(page: Page, session: UUID) -> HttpResponse:
    night = page.find(Session, session)
    return page.submit(
        actions.cancel_session,
        night,
        title=f"Cancel {night}",
        intro="For a session made by mistake. It leaves the list, and its number is free again.",
        button="Cancel the session",
        then=page.url("sessions"),
        said=f"{night} cancelled",
    )


def _can_reopen(page: Page, night: Session) -> bool:
    if night.status != Session.Status.CLOSED or page.viewer.session:
        return False
    return page.viewer.is_gm or not was_followed(night)
