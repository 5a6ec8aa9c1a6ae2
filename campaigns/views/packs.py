from contextlib import suppress

from django.http import Http404, HttpResponse

from campaigns.actions import access, packs
from campaigns.forms.packs import PackForm
from campaigns.queries.house_rules import rules_of
from campaigns.views.page import Page, seated
from rules.errors import BadInput
from rules.packs import adding
from rules.packs import packs as every_pack


@seated
def choose(page: Page) -> HttpResponse:
    access.gm(page.ask)
    rules = rules_of(page.campaign)
    listed = [(pack, adding.is_in(rules, pack)) for pack in every_pack().values()]
    return page.render("settings/packs.html", packs=listed)


@seated
def add(page: Page, slug: str) -> HttpResponse:
    access.gm(page.ask)
    if (pack := every_pack().get(slug)) is None:
        raise Http404
    offered = None
    if page.data is None:
        # A pack that does not fit is refused, with the reason, when the form is sent.
        with suppress(BadInput):
            offered = packs.preview(page.campaign, slug)
    return page.submit(
        packs.add_pack,
        slug,
        form=PackForm(page.data, adding.clashes(rules_of(page.campaign), pack)),
        template="settings/add_pack.html",
        title=f"Add {pack.cover.name}",
        button="Show the changes",
        offered=offered,
        said=f"Added {pack.cover.name}",
        then=page.url("settings"),
    )
