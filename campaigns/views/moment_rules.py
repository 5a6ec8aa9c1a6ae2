"""A campaign's own moments, in Settings."""

from dataclasses import asdict
from uuid import UUID

from django.http import HttpResponse

from campaigns.actions import moment_rules
from campaigns.forms.steps import MomentForm
from campaigns.models import Moment
from campaigns.views.page import Page, seated

_FORM = "settings/moment_form.html"


@seated
def add(page: Page) -> HttpResponse:
    form, title = MomentForm(page.data), "A moment of your own"
    return page.submit(
        moment_rules.add_moment, form=form, title=title, button="Add it", template=_FORM
    )


@seated
def edit(page: Page, moment: UUID) -> HttpResponse:
    row = page.find(Moment, moment)
    form = MomentForm(page.data, initial=asdict(row.rule))
    return page.submit(
        moment_rules.edit_moment, row, form=form, title=row.name, template=_FORM, moment=row
    )


@seated
def retire(page: Page, moment: UUID) -> HttpResponse:
    row = page.find(Moment, moment)
    return page.submit(moment_rules.retire_moment, row, title=f"Retire “{row}”", button="Retire it")


@seated
def bring_back(page: Page, moment: UUID) -> HttpResponse:
    row = page.find(Moment, moment)
    return page.submit(moment_rules.bring_back_moment, row, title=row.name, button="Bring it back")
