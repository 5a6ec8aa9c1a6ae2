from io import BytesIO

from django.http import Http404, HttpResponse

from campaigns import registry
from campaigns.actions import access, rules_files, settings
from campaigns.forms.rules_file import RulesFileForm
from campaigns.forms.settings import CampaignForm, RulingForm
from campaigns.ledger.recording import Action
from campaigns.queries import rulebook
from campaigns.queries.house_rules import rules_of
from campaigns.site.heavy.sending import FEW_BYTES, is_large, send_to_lane
from campaigns.views.downloads import download
from campaigns.views.page import Page, seated
from rules import house_rules
from rules.currency_words import about_currency
from rules.rulings import SETTINGS
from rules.systems import System


@seated
def overview(page: Page) -> HttpResponse:
    if not page.viewer.is_gm:
        return page.render("settings/settings.html")
    sections, currencies = rulebook.sections(page.campaign), rulebook.currencies(page.campaign)
    taken = {row.line.slug for row in currencies.rows}
    return page.render(
        "settings/settings.html",
        sections=sections,
        has_rulings=any(section.is_on and section.rulings for section in sections),
        currencies=currencies,
        moments=rulebook.moments(page.campaign),
        economies=[
            (economy, " ".join(about_currency(economy)))
            for slug, economy in house_rules.economies().items()
            if slug not in taken
        ],
    )


@seated
def edit_campaign(page: Page) -> HttpResponse:
    initial = {"name": page.campaign.name, "time_zone": page.campaign.time_zone}
    form = CampaignForm(page.data, initial=initial)
    return page.submit(settings.edit_campaign, form=form, title="Name and time zone")


@seated
def switch(page: Page, system: str, flip: Action[[System]], button: str) -> HttpResponse:
    if system not in registry.switches():
        raise Http404
    return page.submit(flip, System(system), title=System(system).label, button=button)


@seated
def ruling(page: Page, key: str) -> HttpResponse:
    if (setting := next((each for each in SETTINGS if each.key == key), None)) is None:
        raise Http404
    form = RulingForm(page.data, setting, getattr(page.campaign.rulings, key))
    title = setting.system.label
    return page.submit(settings.set_ruling, key, form=form, title=title)


@seated
def rules_file(page: Page) -> HttpResponse:
    access.gm(page.ask)
    text = house_rules.dump(rules_of(page.campaign))
    return download(BytesIO(text.encode()), f"{page.campaign} rules.toml", "application/toml")


@seated
def load_rules(page: Page) -> HttpResponse:
    access.gm(page.ask)
    form = RulesFileForm(page.data, page.request.FILES or None, page.player)
    is_long = is_large(page.request) or form.bytes_kept() > FEW_BYTES
    if is_long and (later := send_to_lane(page.request, "Reading the rules file")):
        return later
    return page.submit(
        rules_files.load_rules_as_shown,
        form=form,
        template="settings/load_rules.html",
        title="Load a rules file",
        intro="This campaign takes the file's systems, rulings and tables. Whatever the file "
        "lacks is retired. Balances and history stay. You will see each change before it is made.",
        button="Show the changes",
    )
