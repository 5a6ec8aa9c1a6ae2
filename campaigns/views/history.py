from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.forms.history import FilterForm, PagingForm
from campaigns.ledger import catalogue
from campaigns.ledger.kinds import ListedIn
from campaigns.models import Currency
from campaigns.queries import history as queries
from campaigns.queries import search, statements
from campaigns.views.charts import step_chart
from campaigns.views.page import Page, seated


@seated
def history(page: Page) -> HttpResponse:
    form = FilterForm(page.request.GET, page.viewer)
    filters = {name: form.chosen(name) for name in ("player", "session", "currency")}
    words, since, until = (form.chosen(name) for name in ("q", "since", "until"))
    events = queries.narrowed(queries.visible(page.campaign, page.player), **filters)
    events = search.dated(events, page.campaign, since, until)
    events = search.saying(events, page.campaign, words or [])
    if not (filters["session"] or words):
        events = events.exclude(action__in=catalogue.listed_only(ListedIn.UNDER_ITS_SESSION))
    if not (filters["player"] or filters["currency"] or words or since or until):
        # One line stands for an import, whose thousands would bury everything else.
        events = events.exclude(action__in=catalogue.listed_only(ListedIn.UNDER_ITS_PURSE))
    return page.render(
        "history/history.html",
        form=form,
        history=None if form.faults else queries.page(events, form.chosen("before")),
        statement=None,
        is_narrowed=any([*filters.values(), since, until]),
        is_searched=bool(words),
    )


@seated
def statement(page: Page, currency: UUID, holder: UUID) -> HttpResponse:
    counted, owner = page.find(Currency, currency), page.any_holder(holder)
    if not counted.is_held_by(owner):
        raise Http404
    may_give = counted in page.viewer.gives and page.viewer.may_award(owner)
    context: dict[str, Any] = {"may_give": may_give}
    if account := statements.account_of(owner, counted):
        before = PagingForm(page.request.GET).chosen("before")
        context |= {
            "account": account,
            "history": statements.page(account, page.player, before),
            "chart": step_chart(statements.outline(account)),
        }
    return page.render("history/statement.html", currency=counted, holder=owner, **context)
