from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.actions import access, house_rules
from campaigns.forms.house_rules import FORMS, CurrencyForm, OptionForm, ReasonForm
from campaigns.ledger.recording import Receipt
from campaigns.models import Currency, SpendOption
from campaigns.models.currencies import Line
from campaigns.queries.rulebook import tables_of
from campaigns.views.page import Page, seated
from rules.house_rules import economies

_FORM = "settings/line_form.html"


@seated
def currency(page: Page, currency: UUID) -> HttpResponse:
    access.gm(page.ask)
    return page.render("settings/currency.html", tables=tables_of(page.find(Currency, currency)))


@seated
def add_currency(page: Page) -> HttpResponse:
    def its_page(receipt: Receipt) -> str:
        return page.url("currency-settings", receipt.made)

    return page.submit(
        house_rules.add_currency,
        form=CurrencyForm(page.data, page.campaign),
        title="A currency of your own",
        button="Add it",
        template=_FORM,
        then=its_page,
    )


@seated
def add_economy(page: Page, slug: str) -> HttpResponse:
    if (rule := economies().get(slug)) is None:
        raise Http404
    return page.submit(house_rules.add_currency, rule, title=f"Add {rule.name}", button="Add it")


@seated
def add_reason(page: Page, currency: UUID) -> HttpResponse:
    owner, form = page.find(Currency, currency), ReasonForm(page.data, page.campaign)
    title = f"A way to earn {owner}"
    return page.submit(house_rules.add_line, owner, form=form, title=title, template=_FORM)


@seated
def add_option(page: Page, currency: UUID) -> HttpResponse:
    owner, form = page.find(Currency, currency), OptionForm(page.data, page.campaign)
    title = f"A way to spend {owner}"
    return page.submit(house_rules.add_line, owner, form=form, title=title, template=_FORM)


@seated
def edit(page: Page, line: UUID) -> HttpResponse:
    row = _line(page, line)
    form = FORMS[type(row)](page.data, page.campaign, row)
    return page.submit(
        house_rules.edit_line, row, form=form, title=row.name, template=_FORM, line=row
    )


@seated
def move(page: Page, line: UUID, step: int) -> HttpResponse:
    row = _line(page, line)
    return page.submit(house_rules.move_line, row, step, title=f"Move “{row}”", button="Move it")


@seated
def retire(page: Page, line: UUID) -> HttpResponse:
    row = _line(page, line)
    return page.submit(house_rules.retire_line, row, title=f"Retire “{row}”", button="Retire it")


@seated
def bring_back(page: Page, line: UUID) -> HttpResponse:
    row = _line(page, line)
    return page.submit(house_rules.bring_back_line, row, title=row.name, button="Bring it back")


def _line(page: Page, pk: UUID) -> Line:
    return (
        page.campaign.currencies.filter(pk=pk).first()
        or page.campaign.reasons.filter(pk=pk).first()
        or page.find(SpendOption, pk)
    )
