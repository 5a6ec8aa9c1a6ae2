"""Turns what has been committed into posts, by following each campaign's event numbers.

The numbers are given out under the campaign's lock, so none can appear behind the cursor. The
cursor moves in the transaction that queues the posts, so a crash neither loses nor repeats one.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Min, Q, QuerySet

from campaigns.discord.feed import queue, wording
from campaigns.discord.feed.topics import Topic
from campaigns.ledger import events as kinds
from campaigns.models import Campaign, Event, Post, Session, Webhook
from campaigns.queries.next_game import next_game

# Long enough to undo a slip, or to answer a request across the table.
SETTLES_IN = timedelta(seconds=15)
REMINDS_BEFORE = timedelta(days=1)
LONGEST_NIGHT = timedelta(hours=12)
# Mending the awards of an older session is not news.
RECAPS_WITHIN = timedelta(days=7)

_ENDS_A_NIGHT = (kinds.SESSION_CLOSE, kinds.SHEET_LINE, kinds.SHEET_EXTRA)
_PLANS = (kinds.SCHEDULE_SET, kinds.SCHEDULE_CLEAR)
_OF_A_STRETCH = (Post.Kind.PLAY, Post.Kind.REQUESTS, Post.Kind.LEVELS)
_PLACE_IN_HISTORY = ("cursor", "game_at", "is_reminded")


def gather(webhook: Webhook, now: datetime) -> None:
    """Reads without a lock, and then writes only if no other process has come first."""
    campaign, before = webhook.campaign, _place_of(webhook)
    new = campaign.events.filter(number__gt=webhook.cursor, number__lte=campaign.last_event)
    if new.filter(number=webhook.cursor + 1, at__range=(now - SETTLES_IN, now)).exists():
        return
    fresh = new.filter(at__gte=now - queue.STALE_AFTER)
    chosen = [kind for topic in webhook.topics for kind in Topic(topic).kinds]
    found = [*_stretches(fresh, campaign.last_event), *_recaps(fresh, now)]
    found += _game_news(webhook, fresh, now)
    for post in found:
        post.webhook, post.made_at = webhook, now
    posts = [post for post in found if post.kind in chosen and wording.lines_of(post, now)]
    webhook.cursor = campaign.last_event
    if (after := _place_of(webhook)) != before:
        with transaction.atomic():
            if Webhook.objects.filter(pk=webhook.pk, topics=webhook.topics, **before).update(
                **after
            ):
                for post in posts:
                    queue.add(post)


def _place_of(webhook: Webhook) -> dict[str, object]:
    return {name: getattr(webhook, name) for name in _PLACE_IN_HISTORY}


def _stretches(events: QuerySet[Event], last: int) -> list[Post]:
    first = events.aggregate(first=Min("number"))["first"]
    return [Post(kind=kind, first_event=first, last_event=last) for kind in _OF_A_STRETCH if first]


def _recaps(events: QuerySet[Event], now: datetime) -> list[Post]:
    ended = events.filter(action__in=_ENDS_A_NIGHT).values("session")
    sessions = Session.objects.filter(pk__in=ended, date__gte=(now - RECAPS_WITHIN).date())
    return [Post(kind=Post.Kind.RECAP, session=session) for session in sessions.reverse()]


def _game_news(webhook: Webhook, events: QuerySet[Event], now: datetime) -> Iterator[Post]:
    """It compares with what was last told, since time alone brings a weekly game round."""
    has_new_plans = _has_new_plans(events)
    if not has_new_plans and _is_playing(webhook.campaign, now):
        return
    game = next_game(webhook.campaign, now) if Topic.NEXT_GAME in webhook.topics else None
    told, webhook.game_at = webhook.game_at, game.starts_at if game else None
    if game is None:
        if told and has_new_plans:
            yield Post(kind=Post.Kind.CALLED_OFF)
        return
    is_near = now >= game.starts_at - REMINDS_BEFORE
    if game.starts_at != told or has_new_plans:
        webhook.is_reminded = is_near
        yield Post(kind=Post.Kind.NEXT_GAME)
    elif is_near and not webhook.is_reminded:
        webhook.is_reminded = True
        yield Post(kind=Post.Kind.REMINDER)


def _has_new_plans(events: QuerySet[Event]) -> bool:
    """A change that was undone at once is none."""
    made = Q(action__in=_PLANS, reversal=None)
    first = events.order_by("number").values("number")[:1]
    taken_back = Q(reverses__action__in=_PLANS, reverses__number__lt=first)
    return events.filter(made | taken_back).exists()


def _is_playing(campaign: Campaign, now: datetime) -> bool:
    """Next week's game can wait until tonight's is over, but not for a session left on."""
    session = campaign.sessions.on_now()
    return bool(session and session.started_at and now < session.started_at + LONGEST_NIGHT)
