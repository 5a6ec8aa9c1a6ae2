"""What the whole table may know of the stretch of history that a post covers."""

from collections.abc import Collection, Iterator

from django.db.models import Q, QuerySet

from campaigns.ledger import events as kinds
from campaigns.models import Account, AnyHolder, Entry, Event, Post
from campaigns.queries import feed, history, proposals, secrecy
from campaigns.queries.levels import level_of

MOST_EVENTS = 200
ASKING = (kinds.PROPOSAL_MAKE, kinds.PROPOSAL_QUOTE)


def play(post: Post, but_for: Collection[str]) -> tuple[list[feed.FeedLine], int]:
    """Its lines, oldest first, and the number of earlier events that there was no room for."""
    is_play = Q(session__isnull=False) | Q(currency__isnull=False) | Q(moment__isnull=False)
    # A slip that was undone at once is left out, along with its undoing.
    is_slip = Q(reversal__number__lte=post.last_event) | Q(reverses__number__gte=post.first_event)
    events = _within(post, feed.listed_for(post.webhook.campaign, None)).filter(is_play)
    events = events.exclude(is_slip).exclude(feed.CHANGES_THE_RULES).exclude(action__in=but_for)
    latest = history.latest(events, MOST_EVENTS)
    return feed.folded(latest)[::-1], events.count() - len(latest)


def requests_waiting(post: Post) -> list[Event]:
    """Each one's making, or else the quote that has since put it to its buyer."""
    events = _within(post, history.visible(post.webhook.campaign, None))
    standing = events.filter(action__in=ASKING, reversal__isnull=True)
    asking = history.latest(standing, MOST_EVENTS)[::-1]
    asked = proposals.made_by(asking) | proposals.priced_by(asking)
    latest = {asked[event]: event for event in asking if event in asked}
    return [event for request, event in latest.items() if request.is_waiting]


def levels_reached(post: Post) -> Iterator[tuple[AnyHolder, int]]:
    """An award may be private, but its total is everyone's to see, and a level is only that."""
    campaign = post.webhook.campaign
    events = _within(post, campaign.events.all()).exclude(action__in=kinds.CARRIED_OVER)
    entries = Entry.objects.filter(event__in=events.exclude(reverses__isnull=False))
    purses = Account.objects.filter(pk__in=entries.values("account"))
    purses = purses.exclude(currency__in=secrecy.hidden_from(campaign, None))
    for purse in purses.filter(kind=Account.Kind.CURRENCY).order_by("character__name", "pk"):
        holder = purse.player or purse.character or purse.sharedholder
        own = entries.filter(account=purse)
        if holder and purse.currency and level_of(holder, purse.currency, 0):
            first, last = own.earliest("position"), own.latest("position")
            before, after = first.balance_after - first.amount, last.balance_after
            # Today's balance too, in case the points have since been taken back.
            old, new = (
                level_of(holder, purse.currency, n) for n in (before, min(after, purse.balance))
            )
            if old and new and new.number > old.number:
                yield holder, new.number


def _within(post: Post, events: QuerySet[Event]) -> QuerySet[Event]:
    return events.filter(number__range=(post.first_event, post.last_event))
