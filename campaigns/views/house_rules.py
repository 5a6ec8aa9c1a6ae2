from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.actions import access, house_rules
from campaigns.actions.currency_steps import set_steps
from campaigns.forms.house_rules import FORMS, CurrencyForm, OptionForm, ReasonForm
from campaigns.forms.line_forms import LineForm
from campaigns.forms.steps import StepsForm
from campaigns.ledger.recording import Action, Receipt
from campaigns.models import Currency, SpendOption
from campaigns.models.currencies import Line
from campaigns.queries.chores import Chores
from campaigns.queries.rulebook import own_amounts_of, tables_of
from campaigns.views.page import Page, seated
from rules.house_rules import economies


@seated
def currency(page: Page, currency: UUID) -> HttpResponse:
    access.gm(page.ask)
    row = page.find(Currency, currency)
    return page.render(
        "settings/currency.html",
        tables=tables_of(row),
        own_amounts=own_amounts_of(row),
        chores=Chores(page.viewer),
    )


@seated
def add_currency(page: Page) -> HttpResponse:
    def its_page(receipt: Receipt) -> str:
        return page.url("currency-settings", receipt.made)

    return _submit(
        page,
        house_rules.add_currency,
        form=CurrencyForm(page.data, page.campaign),
        title="A currency of your own",
        button="Add it",
        then=its_page,
    )


@seated
def steps(page: Page, currency: UUID) -> HttpResponse:
    row = page.find(Currency, currency)
    form = StepsForm(page.data, page.campaign, row)
    return _submit(page, set_steps, row, form=form, title=f"{row} at moments")


@seated
def add_economy(page: Page, slug: str) -> HttpResponse:
    if (rule := economies().get(slug)) is None:
        raise Http404
    return page.submit(house_rules.add_currency, rule, title=f"Add {rule.name}", button="Add it")


@seated
def add_reason(page: Page, currency: UUID) -> HttpResponse:
    owner = page.find(Currency, currency)
    form = ReasonForm(page.data, page.campaign, currency=owner)
    return _submit(page, house_rules.add_line, owner, form=form, title=f"A way to earn {owner}")


@seated
def add_option(page: Page, currency: UUID) -> HttpResponse:
    owner = page.find(Currency, currency)
    form = OptionForm(page.data, page.campaign, currency=owner)
    return _submit(page, house_rules.add_line, owner, form=form, title=f"A way to spend {owner}")


@seated
def edit(page: Page, line: UUID) -> HttpResponse:
    row = _line(page, line)
    form = FORMS[type(row)](page.data, page.campaign, row)
    return _submit(page, house_rules.edit_line, row, form=form, title=row.name, line=row)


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


def _submit(
    page: Page, action: Action[...], *args: object, form: LineForm, **more: Any
) -> HttpResponse:
    """`static/js/settings.js` sends the form with `preview`, for its words alone."""
    if "preview" not in page.request.POST:
        return page.submit(action, *args, form=form, template="settings/line_form.html", **more)
    action.authorise(page.ask, *args)
    return page.render("settings/_preview.html", form=form, problems=form.problems())


def _line(page: Page, pk: UUID) -> Line:
    return (
        page.campaign.currencies.filter(pk=pk).first()
        or page.campaign.reasons.filter(pk=pk).first()
        or page.find(SpendOption, pk)
    )
