from collections.abc import Iterator
from dataclasses import dataclass

from django.http import HttpResponse
from django.template.loader import render_to_string

from campaigns.models import Currency
from campaigns.queries import rulebook
from campaigns.views import rule_search
from campaigns.views.page import Page, seated
from rules.currency_words import about_currency


@dataclass(frozen=True)
class RulesTopic:
    """A line of the list, which opens to `html`. A topic of the table's own has its `currency`."""

    anchor: str
    title: str
    summary: str
    html: str
    currency: Currency | None = None


@seated
def rules(page: Page) -> HttpResponse:
    query = page.request.GET.get("q", "").strip()[: rule_search.MAX_QUERY]
    topics = list(_topics(page))
    found = [(each, rule_search.lines_with(query, each.html) if query else []) for each in topics]
    return page.render(
        "rules/rules.html",
        query=query,
        has_rules=bool(topics),
        topics=[
            (topic, lines)
            for topic, lines in found
            if lines or rule_search.has_words(query, f"{topic.title} {topic.summary}")
        ],
    )


def _topics(page: Page) -> Iterator[RulesTopic]:
    campaign, viewer = page.campaign, page.viewer
    seen = [each for each in rulebook.tables_in_use(campaign) if each.currency in viewer.currencies]
    given = {"campaign": campaign, "viewer": viewer, "rulings": campaign.rulings}
    for tables in seen:
        if not (own := tables.currency).system:
            html = render_to_string("rules/_tables.html", {**given, "tables": tables})
            yield RulesTopic(f"own-{own.slug}", own.name, next(about_currency(own.rule)), html, own)
    for section in rulebook.sections(campaign):
        if section.is_on:
            values = {**given, "section": section, "all_tables": seen}
            html = render_to_string("rules/_system.html", values, page.request)
            yield RulesTopic(section.system, section.system.label, section.system.summary, html)
