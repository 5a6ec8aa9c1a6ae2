from collections.abc import Iterable, Sequence
from io import BytesIO
from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils.text import slugify

from campaigns import progress
from campaigns.files import writing
from campaigns.models import Currency
from campaigns.queries import exports
from campaigns.queries.exports import Export, Row
from campaigns.site.heavy.sending import send_to_lane
from campaigns.views.downloads import download
from campaigns.views.page import Page, seated
from campaigns.views.submission import REFUSED, refused

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Up to these, a file is made in less time than the heavy lane takes to start.
FEW_EVENTS = 1000
FEW_HOLDERS = 50


@seated
def choose(page: Page) -> HttpResponse:
    return page.render("exports/choose.html", export=_export(page))


@seated
def history(page: Page, kind: str) -> HttpResponse:
    export, events = _export(page), page.campaign.last_event
    if events > FEW_EVENTS and (later := send_to_lane(page.request, "Exporting the history")):
        return later
    if refusal := export.too_long.get(kind):
        return refused(page, refusal, status=REFUSED)
    rows = progress.through(export.history(), "Exporting the history", events)
    return _download(export, kind, "History", exports.HISTORY, rows)


@seated
def balances(page: Page, kind: str) -> HttpResponse:
    export = _export(page)
    holders = page.campaign.players.count() + page.campaign.characters.count()
    if holders > FEW_HOLDERS and (later := send_to_lane(page.request, "Exporting the balances")):
        return later
    return _download(export, kind, "Balances", exports.BALANCES, export.balances())


def _export(page: Page) -> Export:
    holder, currency = (_id(page.request.GET.get(name)) for name in ("holder", "currency"))
    return Export(
        page.player,
        page.any_holder(holder) if holder else None,
        page.find(Currency, currency) if currency else None,
    )


def _id(typed: str | None) -> UUID | None:
    try:
        return UUID(typed) if typed else None
    except ValueError:
        raise Http404 from None


def _download(
    export: Export, kind: str, title: str, header: Sequence[str], rows: Iterable[Row]
) -> HttpResponse:
    if kind == "csv":
        content, content_type = writing.to_csv(header, rows), "text/csv; charset=utf-8"
    elif kind == "xlsx":
        content, content_type = writing.to_xlsx(header, rows, title=title), XLSX
    else:
        raise Http404
    parts = (export.reader.campaign, export.holder, export.currency, title, export.today)
    name = slugify(" ".join(str(part) for part in parts if part), allow_unicode=True)
    return download(BytesIO(content), f"{name}.{kind}", content_type)
