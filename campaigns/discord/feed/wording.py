"""A post's lines, from what the whole table may see at this moment. There may be none."""

from collections.abc import Callable, Iterator
from datetime import datetime
from textwrap import wrap

from django.conf import settings
from django.urls import reverse

from campaigns.discord.feed import stretches
from campaigns.discord.feed.topics import Topic
from campaigns.discord.text import MAX_CONTENT, bold, escape, event_line
from campaigns.models import Campaign, Post, Session
from campaigns.queries import nights
from campaigns.queries.chat_recap import for_chat
from campaigns.queries.next_game import NextGame, next_game
from campaigns.site.addresses import reaches_other_devices
from rules.words import listed

# Escaping can double a line's length.
_LONGEST_LINE = MAX_CONTENT // 2 - 1


def lines_of(post: Post, now: datetime) -> list[str]:
    return list(_WORDINGS[post.kind](post, now))


def _test(post: Post, now: datetime) -> Iterator[str]:
    yield f"Boonkeeper will post the news of {bold(post.webhook.campaign)} here."


def _recap(post: Post, now: datetime) -> Iterator[str]:
    session = post.session
    if session is None or session.status in (Session.Status.OPEN, Session.Status.CANCELLED):
        return
    if (night := nights.recap(session)).is_empty and not session.notes:
        return
    title, *paragraphs = for_chat(night).split("\n\n")
    is_again = post.webhook.posts.filter(session=session, status=Post.Status.SENT).exists()
    yield f"{bold(title)}{', updated' if is_again else ''}"
    for paragraph in paragraphs:
        lines = (part for line in paragraph.splitlines() for part in wrap(line, _LONGEST_LINE))
        for place, line in enumerate(lines):
            yield escape(line) if place else f"\n{escape(line)}"


def _next_game(post: Post, now: datetime) -> Iterator[str]:
    if game := next_game(post.webhook.campaign, now):
        yield from _when_and_where("Next game", game)
        yield from _link("Say if you can come", "home", post.webhook.campaign)


def _reminder(post: Post, now: datetime) -> Iterator[str]:
    if (game := next_game(post.webhook.campaign, now)) and game.starts_at > now:
        yield from _when_and_where("Coming up", game)
        answers = {"Coming": game.coming, "Away": game.away, "No answer yet": game.silent}
        yield from (f"{said}: {escape(listed(who))}" for said, who in answers.items() if who)


def _called_off(post: Post, now: datetime) -> Iterator[str]:
    if next_game(post.webhook.campaign, now) is None:
        yield "**The next game is called off.**"


def _requests(post: Post, now: datetime) -> Iterator[str]:
    if events := stretches.requests_waiting(post):
        yield "**Waiting for an answer**"
        yield from (event_line(each.subject, each.label, each.summary) for each in events)
        yield from _link("Answer in Boonkeeper", "inbox", post.webhook.campaign)


def _levels(post: Post, now: datetime) -> Iterator[str]:
    for holder, level in stretches.levels_reached(post):
        yield f"{bold(holder)} is now level {level}."


def _play(post: Post, now: datetime) -> Iterator[str]:
    told_apart = stretches.ASKING if Topic.REQUESTS in post.webhook.topics else ()
    lines, left_out = stretches.play(post, but_for=told_apart)
    if left_out:
        yield f"*Boonkeeper's History has {left_out:,} more from before these.*"
    yield from (event_line(line.who, line.label, line.summary) for line in lines)


def _when_and_where(title: str, game: NextGame) -> Iterator[str]:
    # Discord shows these in each reader's own time zone.
    moment = int(game.starts_at.timestamp())
    yield f"**{title}:** <t:{moment}:F> (<t:{moment}:R>)"
    if game.place:
        yield f"Where: {escape(game.place)}"


def _link(words: str, route: str, campaign: Campaign) -> Iterator[str]:
    """A plain webhook cannot carry a button."""
    if settings.PUBLIC_URL and reaches_other_devices(settings.PUBLIC_URL):
        yield f"[{words}]({settings.PUBLIC_URL}{reverse(route, args=[campaign.pk])})"


_WORDINGS: dict[str, Callable[[Post, datetime], Iterator[str]]] = {
    Post.Kind.TEST: _test,
    Post.Kind.RECAP: _recap,
    Post.Kind.NEXT_GAME: _next_game,
    Post.Kind.REMINDER: _reminder,
    Post.Kind.CALLED_OFF: _called_off,
    Post.Kind.REQUESTS: _requests,
    Post.Kind.LEVELS: _levels,
    Post.Kind.PLAY: _play,
}
