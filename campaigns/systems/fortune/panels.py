from django.template import Context

from campaigns.models import Proposal
from campaigns.registry.panels import Panel, Place
from rules import fortune

SCORES_SHOWN = range(1, 11)


def _figures(page: Context) -> dict[str, object]:
    systems = page["campaign"].systems
    options = (row.line for tables in page["all_tables"] for row in tables.options.in_use)
    return {
        "providences": [
            (o, listed) for o in options if (listed := fortune.benefits(o.slug, systems))
        ],
        "scores": [(score, fortune.points_for(score)) for score in SCORES_SHOWN],
        "story_sizes": list(fortune.StorySize),
    }


PANELS = [
    # Any currency can have a pyramid or assistance, whether or not Story Fortune is on.
    Panel(
        Place.PURSE_CARD,
        "fortune/_purse.html",
        when=lambda page: page["purse"].currency.pyramid,
        even_while_off=True,
    ),
    Panel(
        Place.PURSE,
        "fortune/_requests.html",
        20,
        when=lambda page: page["purse"].currency.assistance and page["viewer"].waiting,
        even_while_off=True,
    ),
    Panel(Place.SHARING, "fortune/_ways_to_share.html", even_while_off=True),
    Panel(
        Place.REQUEST,
        "fortune/_offer.html",
        when=lambda page: page["proposal"].kind == Proposal.Kind.OFFER,
        even_while_off=True,
    ),
    Panel(
        Place.REQUEST,
        "fortune/_joint.html",
        when=lambda page: page["proposal"].kind == Proposal.Kind.JOINT,
        even_while_off=True,
    ),
    Panel(Place.CHARACTER_TOP, "fortune/_injuries.html", 30),
    Panel(Place.RULES, "fortune/_rules.html", context=_figures),
]
