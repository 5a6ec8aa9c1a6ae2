"""Whether an open page can catch up by its shared parts alone: the pool, and tonight's feed.

Most of a night's writes are someone else's reroll, check or coin. They change nothing else on a
player's page, and drawing all of it for each of them would be most of a server's work.
"""

from campaigns.ledger import catalogue
from campaigns.queries import news
from campaigns.queries.proposals import ACCEPTING
from campaigns.views.page import Page
from rules.currency import Effect

PLAIN_EFFECTS = (Effect.NONE, Effect.NAMED, Effect.BANKED, Effect.BANKED_20)


def needs_only_shared_parts(page: Page) -> bool:
    bookmark = news.Bookmark.read(page.request.headers.get("Live-Since", ""))
    if bookmark is None:
        return False
    happened = news.since(bookmark, page.player)
    return happened is not None and all(
        _is_routine(each) and each.player != page.player.pk for each in happened
    )


def _is_routine(happening: news.Happening) -> bool:
    is_plain = happening.effect is None or happening.effect in PLAIN_EFFECTS
    kind = catalogue.kind_named(happening.action)
    # An approval also takes a request off other people's pages, and any page may show an edit.
    reaches_further = happening.verb in ACCEPTING or happening.edits_a_row or happening.made
    # Under a limit for the whole table, one player's use leaves less for the others.
    is_plain = is_plain and not happening.is_limited
    is_plain &= not happening.moves_others_points
    return kind is not None and kind.is_routine and is_plain and not reaches_further
