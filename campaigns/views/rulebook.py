from django.http import HttpResponse

from campaigns.queries import rulebook
from campaigns.views.page import Page, seated


@seated
def rules(page: Page) -> HttpResponse:
    return page.render(
        "rules/rules.html",
        sections=[section for section in rulebook.sections(page.campaign) if section.is_on],
        all_tables=[
            tables
            for tables in rulebook.tables_in_use(page.campaign)
            if tables.currency in page.viewer.currencies
        ],
        rulings=page.campaign.rulings,
    )
