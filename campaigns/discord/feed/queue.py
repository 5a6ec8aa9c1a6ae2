"""The posts that wait. There are only so many, and stale news is dropped."""

from datetime import datetime, timedelta

from campaigns.models import Post, Webhook

MOST_WAITING = 50
MOST_KEPT = 50
STALE_AFTER = timedelta(days=1)
PLAY_GATHERS_FOR = timedelta(minutes=1)


def add(post: Post) -> None:
    """Call it in a transaction that has written the webhook's row, which serves as the lock."""
    waiting = post.webhook.posts.waiting()
    if post.last_event:
        is_joined = _join_to_the_last(post)
    else:
        is_joined = waiting.filter(kind=post.kind, session=post.session, lines_sent=0).exists()
    if not is_joined:
        post.save()
        surplus = list(waiting.reverse().values_list("pk", flat=True)[MOST_WAITING:])
        waiting.filter(pk__in=surplus).update(status=Post.Status.DROPPED)
        _forget_the_oldest(post.webhook)


def next_due(webhook: Webhook, now: datetime) -> Post | None:
    """Play waits for more of itself, unless that would hold up something else."""
    match list(webhook.posts.waiting()[:2]):
        case [only] if only.kind == Post.Kind.PLAY and now < only.made_at + PLAY_GATHERS_FOR:
            return None
        case [first, *_]:
            return first
    return None


def drop_stale(now: datetime) -> None:
    stale = Post.objects.waiting().filter(made_at__lt=now - STALE_AFTER)
    # Even an update of no rows would wait for SQLite's one writer.
    if stale.exists():
        stale.update(status=Post.Status.DROPPED)


def _join_to_the_last(post: Post) -> bool:
    """Only if no try at sending that one has begun."""
    waiting = post.webhook.posts.waiting()
    last = waiting.reverse().values("pk")[:1]
    untouched = waiting.filter(pk__in=last, kind=post.kind, lines_sent=0, unanswered=0)
    return bool(untouched.update(last_event=post.last_event))


def _forget_the_oldest(webhook: Webhook) -> None:
    done = webhook.posts.exclude(status=Post.Status.WAITING)
    done.filter(pk__in=list(done.reverse().values_list("pk", flat=True)[MOST_KEPT:])).delete()
