"""Whether an open page can catch up by its shared parts alone: the pool, and tonight's feed.

Most of a night's writes are someone else's reroll, check or coin. They change nothing else on a
player's page, and drawing all of it for each of them would be most of a server's work.
"""

from campaigns.actions import awards, spending
from campaigns.queries import news
from campaigns.systems.checks import actions as checks
from campaigns.systems.pool.actions import hoarding, tokens
from campaigns.views.page import Page
from rules.currency import Effect

# Each moves the pool or the counts of the player whom its event is about, and nothing else.
ROUTINE = (
    awards.give_award,
    checks.record_checks,
    checks.redeem_20,
    hoarding.count_npc_roll,
    hoarding.end_break,
    hoarding.pass_roll,
    hoarding.start_break,
    tokens.roll_opening,
    tokens.roll_remaining,
    tokens.spend_tokens,
    spending.redeem,
    spending.spend,
)
PLAIN_EFFECTS = (Effect.NONE, Effect.NAMED, Effect.BANKED, Effect.BANKED_20)
_VERBS = {action.name for action in ROUTINE}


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
    return happening.verb in _VERBS and happening.made is None and is_plain
