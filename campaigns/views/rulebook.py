from typing import Any

from django.http import HttpResponse

from campaigns.queries import rulebook
from campaigns.views.page import Page, seated
from rules import (
    checks,
    combat,
    confidence,
    experience,
    fate_deck,
    fortune,
    hoarding,
    pool,
    special,
)
from rules.rulings import Rulings

LEVELS_SHOWN = range(2, 21)
SCORES_SHOWN = range(1, 11)


@seated
def rules(page: Page) -> HttpResponse:
    all_tables = rulebook.tables_in_use(page.campaign)
    options = (row.line for tables in all_tables for row in tables.options.in_use)
    return page.render(
        "rules/rules.html",
        sections=[section for section in rulebook.sections(page.campaign) if section.is_on],
        all_tables=all_tables,
        providences=[
            (o, listed)
            for o in options
            if (listed := fortune.benefits(o.slug, page.campaign.systems))
        ],
        rulings=page.campaign.rulings,
        **_figures(page.campaign.rulings),
    )


def _figures(rulings: Rulings) -> dict[str, Any]:
    """Every number on the page comes from the rule that applies it."""
    dice = special.LEVEL_DICE
    rolled = range(dice.count + dice.modifier, dice.count * dice.sides + dice.modifier + 1)
    return {
        "checks": checks,
        "combat": combat,
        "confidence": confidence,
        "fate_deck": fate_deck,
        "hoarding": hoarding,
        "pool": pool,
        "special": special,
        "levels": [(level, experience.for_level(level)) for level in LEVELS_SHOWN],
        "favours": list(fate_deck.Favours),
        "special_levels": [(level, special.start(level, rulings)) for level in rolled],
        "scores": [(score, fortune.points_for(score)) for score in SCORES_SHOWN],
        "story_sizes": list(fortune.StorySize),
        "allotments": [(s, confidence.allotment(s), confidence.bonus(s)) for s in range(1, 6)],
        "openings": [(face, pool.opening([face])) for face in range(1, 5)],
    }
