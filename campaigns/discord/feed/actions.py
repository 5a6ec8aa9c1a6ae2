"""A GM sets up the feed. No event holds the address, so each step has an opposite and no undo."""

from campaigns.actions import access
from campaigns.discord.feed import queue
from campaigns.discord.feed.address import read_address, read_thread
from campaigns.discord.feed.topics import USUAL, Topic
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import FEED_CONNECT, FEED_DISCONNECT, FEED_EDIT
from campaigns.ledger.recording import action
from campaigns.models import Post, Webhook
from rules.errors import BadInput

_WELL = {"trouble": "", "failures": 0, "paused_until": None}


@action(access.gm, name="connect_feed")
def connect(books: Books, *, address: str) -> None:
    """A new address keeps the choice of topics, and gets what was waiting for the old one."""
    found = read_address(address)
    way_in = {"secret": found.secret, "thread": found.thread, **_WELL}
    start = {"topics": list(USUAL), "cursor": books.campaign.last_event}
    webhook, is_new = Webhook.objects.update_or_create(
        campaign=books.campaign, defaults=way_in, create_defaults=way_in | start
    )
    label = "Connected the Discord feed" if is_new else "Gave the Discord feed a new address"
    books.record(FEED_CONNECT, label)
    _queue_a_test(books, webhook)


@action(access.gm, name="disconnect_feed", while_archived=True)
def disconnect(books: Books) -> None:
    _connected(books).delete()
    books.record(FEED_DISCONNECT, "Disconnected the Discord feed")


@action(access.gm, name="set_feed_thread")
def set_thread(books: Books, *, thread: str) -> None:
    webhook = _working(books)
    thread = read_thread(thread)
    books.campaign.webhooks.update(thread=thread)
    _try_again(books)
    books.record(
        FEED_EDIT, f"Pointed the Discord feed at {'a thread' if thread else 'its channel'}"
    )
    _queue_a_test(books, webhook)


@action(access.gm, name="test_feed")
def send_test(books: Books) -> None:
    """It also tries a feed that has stopped, or is waiting out an outage."""
    webhook = _working(books)
    _try_again(books)
    _queue_a_test(books, webhook)


@action(access.gm, name="post_topic")
def switch_on(books: Books, topic: Topic) -> None:
    webhook = _connected(books)
    if topic not in webhook.topics:
        books.campaign.webhooks.update(topics=[*webhook.topics, topic])
        books.record(FEED_EDIT, f"Now posted to Discord: {topic.label}")


@action(access.gm, name="stop_posting_topic")
def switch_off(books: Books, topic: Topic) -> None:
    webhook = _connected(books)
    if topic in webhook.topics:
        books.campaign.webhooks.update(topics=[each for each in webhook.topics if each != topic])
        webhook.posts.waiting().filter(kind__in=topic.kinds).delete()
        books.record(FEED_EDIT, f"No longer posted to Discord: {topic.label}")


def _connected(books: Books) -> Webhook:
    if (webhook := books.campaign.webhooks.select_for_update().first()) is None:
        raise AlreadyDone("This campaign has no Discord feed.")
    return webhook


def _working(books: Books) -> Webhook:
    """Discord bars a server that keeps calling a dead webhook."""
    webhook = _connected(books)
    if webhook.trouble in Webhook.NEED_A_NEW_ADDRESS:
        raise BadInput(f"{webhook.get_trouble_display()}. Paste a new address first.")
    return webhook


def _try_again(books: Books) -> None:
    """A pause that Discord asked for is not ours to cut short."""
    books.campaign.webhooks.exclude(trouble__in=["", Webhook.Trouble.TOO_FAST]).update(**_WELL)


def _queue_a_test(books: Books, webhook: Webhook) -> None:
    queue.add(Post(webhook=webhook, kind=Post.Kind.TEST, made_at=books.now))
