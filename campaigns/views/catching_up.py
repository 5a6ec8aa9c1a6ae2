"""Whether an open page can catch up by its shared parts alone: the pool, and tonight's feed.

Most of a night's writes are someone else's reroll, check or coin. They change nothing else on a
player's page, and drawing all of it for each of them would be most of a server's work.
"""

from campaigns.ledger import catalogue
from campaigns.ledger.events import AWARD, PLAIN_SPEND, SPEND
from campaigns.queries import news
from campaigns.queries.proposals import ACCEPTING
from campaigns.views.page import Page
from rules.currency import Effect

PLAIN_EFFECTS = (Effect.NONE, Effect.NAMED, Effect.BANKED, Effect.BANKED_20)
MOVE_POINTS = (AWARD, SPEND, PLAIN_SPEND)


def needs_only_shared_parts(page: Page) -> bool:
    """For home, whose parts leave out the viewer's own purses and the party's."""
    happened = routine_news(page)
    return happened is not None and not any(
        # Under a limit for the whole table, one player's use leaves less for the others.
        each.player == page.player.pk or each.moves_others_points or each.is_limited
        for each in happened
    )


def routine_news(page: Page) -> list[news.Happening] | None:
    """All that has happened since the page was drawn, unless some of it needs the whole page."""
    bookmark = news.Bookmark.read(page.request.headers.get("Live-Since", ""))
    happened = news.since(bookmark, page.player) if bookmark else None
    if happened is None or not all(map(_is_routine, happened)):
        return None
    own = (each.action for each in happened if each.player == page.player.pk)
    return happened if all(action in MOVE_POINTS for action in own) else None


def _is_routine(happening: news.Happening) -> bool:
    is_plain = happening.effect is None or happening.effect in PLAIN_EFFECTS
    kind = catalogue.kind_named(happening.action)
    # An approval also takes a request off other people's pages, and any page may show an edit.
    reaches_further = happening.verb in ACCEPTING or happening.edits_a_row or happening.made
    return kind is not None and kind.is_routine and is_plain and not reaches_further
