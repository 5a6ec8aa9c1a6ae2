from django.template import Context

from campaigns.models import Proposal
from campaigns.registry.panels import Panel, Place
from rules.currency import AwardedAt


def _spender(page: Context) -> dict[str, object]:
    return {"holder": page["purse"].holder, "currency": page["purse"].currency}


def _plays_only_stories(page: Context) -> bool:
    return page["viewer"].has_stories and not page["viewer"].has_sessions


def _is_between_sessions(page: Context) -> bool:
    """On game night home is for the table, and the stories wait in their own tab."""
    viewer = page["viewer"]
    return viewer.has_stories and viewer.has_sessions and viewer.session is None


def _told(page: Context) -> dict[str, object]:
    stories = page["campaign"].stories.select_related("guide")
    return {"stories": (stories.running() | stories.ended()).order_by("opened_at")}


PANELS = [
    Panel(Place.CHRONICLE, "stories/_chronicle.html", context=_told),
    Panel(Place.NAVIGATION, "stories/_tab.html"),
    Panel(Place.HOME_TOP, "stories/_home.html", 30, when=_plays_only_stories),
    Panel(Place.HOME, "stories/_home.html", when=_is_between_sessions),
    Panel(
        Place.PURSE,
        "stories/_fresh_line.html",
        10,
        when=lambda page: page["purse"].currency.awarded_at == AwardedAt.STORY,
        context=_spender,
    ),
    Panel(
        Place.REQUEST,
        "stories/_awards_request.html",
        when=lambda page: page["proposal"].kind == Proposal.Kind.AWARDS,
    ),
]
