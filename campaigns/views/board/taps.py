"""Where a row's buttons post. Each opens as a form for any amount, too."""

from functools import partial
from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.actions import awards, corrections
from campaigns.actions.spending import spend_plainly
from campaigns.forms.board import HowMuchForm, PenaltyForm, RunForm
from campaigns.models import AwardReason, Currency, Event
from campaigns.queries import history, purses
from campaigns.queries.board import Board
from campaigns.queries.holders import Present
from campaigns.views.page import Page, seated


@seated
def give(page: Page, currency: UUID, holder: UUID) -> HttpResponse:
    counted, earner = page.find(Currency, currency), page.any_holder(holder)
    title = f"Add to {counted}" if counted.is_shared else f"Give {counted} to {earner}"
    form = HowMuchForm(page.data, counted)
    return page.submit(awards.give_award, [earner], counted, form=form, title=title, button="Give")


@seated
def award(page: Page, reason: UUID, holder: UUID) -> HttpResponse:
    line, earner = page.find(AwardReason, reason, "currency"), page.any_holder(holder)
    return page.submit(
        awards.give_award,
        [earner],
        line.currency,
        form=HowMuchForm(page.data, line.currency, line),
        title=f"{line}, for {earner}",
        button="Give",
    )


@seated
def give_everyone(page: Page, currency: UUID) -> HttpResponse:
    counted, viewer = page.find(Currency, currency), page.viewer
    if counted not in viewer.currencies:
        raise Http404
    present = Present.at(page.campaign, viewer.session)
    usual = Board(viewer, present).usual_award(counted)
    return page.submit(
        awards.give_award,
        list(filter(viewer.may_award, present.holders_of(counted))),
        counted,
        form=HowMuchForm(page.data, counted, usual),
        title=f"Give {counted} to everyone here",
        button="Give",
    )


@seated
def take(page: Page, currency: UUID, holder: UUID) -> HttpResponse:
    counted, loser = page.find(Currency, currency), page.any_holder(holder)
    form, title = PenaltyForm(page.data, counted), f"Take {counted} from {loser}"
    return page.submit(awards.give_award, [loser], counted, form=form, title=title, button="Take")


@seated
def spend(page: Page, currency: UUID, holder: UUID) -> HttpResponse:
    counted, payer = page.find(Currency, currency), page.any_holder(holder)
    return page.submit(
        spend_plainly,
        payer,
        counted,
        form=HowMuchForm(page.data),
        title=f"Spend {counted}" if counted.is_shared else f"Spend {counted} for {payer}",
        button="Spend",
        template="table/spend.html",
        purse=partial(purses.usable_by, page.viewer, payer, counted),
    )


@seated
def undo_line(page: Page, event: UUID) -> HttpResponse:
    """A line of the feed: its latest event, and the earlier ones that the form numbers."""
    latest, form = page.find(Event, event), RunForm(page.data)
    numbers = [latest.number, *(form.cleaned_data["earlier"] if form.is_valid() else [])]
    seen = history.visible(page.campaign, page.player).filter(number__in=numbers)
    if latest not in (events := list(seen.order_by("number"))):
        raise Http404
    return page.submit(
        corrections.undo_together, events, form=form, title=f"Undo “{latest}”", button="Undo"
    )
