from django.http import Http404, HttpResponse

from campaigns.actions import access
from campaigns.discord.feed import actions
from campaigns.discord.feed.forms import AddressForm, ThreadForm
from campaigns.discord.feed.topics import Topic
from campaigns.ledger.recording import Action
from campaigns.models import Post, Webhook
from campaigns.views.page import Page, seated

LATEST = 8

Trouble = Webhook.Trouble
_NEW_ADDRESS = "Nothing more is posted. Copy a webhook's address from Discord, and paste it here."
ADVICE: dict[str, str] = {
    Trouble.GONE: _NEW_ADDRESS,
    Trouble.WRONG_TOKEN: _NEW_ADDRESS,
    Trouble.NEEDS_THREAD: "A forum takes messages only inside one of its posts. "
    "Make a post there, and give its link as the thread.",
    Trouble.WRONG_THREAD: "It may be deleted, locked or in another channel. Choose another thread.",
    Trouble.FORBIDDEN: "Nothing more is posted. Check the webhook in Discord, then send a test.",
    Trouble.TOO_FAST: "Messages are waiting, and will go in order once the pause is over.",
    Trouble.UNREACHABLE: "Discord or this server's internet is down. "
    "Messages wait for up to a day, and are tried again by themselves.",
    Trouble.NO_ANSWER: "The last message may have arrived or not. "
    "It is tried twice in all, so it may show twice in the channel.",
    Trouble.REJECTED: "That one was skipped, and the feed goes on. "
    "Your Discord server's AutoMod may have blocked a word in it.",
}


@seated
def overview(page: Page) -> HttpResponse:
    access.gm(page.ask)
    if (webhook := page.campaign.webhooks.defer("secret").first()) is None:
        return page.render("discord/feed_unconnected.html")
    return page.render(
        "discord/feed.html",
        webhook=webhook,
        advice=ADVICE.get(webhook.trouble),
        topics=list(Topic),
        posts=webhook.posts.select_related("session").reverse()[:LATEST],
        waiting=webhook.posts.waiting().count(),
        dropped=webhook.posts.filter(status=Post.Status.DROPPED).count(),
    )


@seated
def connect(page: Page) -> HttpResponse:
    return page.submit(
        actions.connect,
        form=AddressForm(page.data),
        title="Connect a channel",
        button="Connect and send a test",
        then=page.url("discord-feed"),
    )


@seated
def disconnect(page: Page) -> HttpResponse:
    return page.submit(
        actions.disconnect,
        title="Disconnect the feed",
        intro="Boonkeeper forgets the address, and drops the messages that wait. "
        "What was posted stays in Discord.",
        button="Disconnect",
    )


@seated
def set_thread(page: Page) -> HttpResponse:
    form = ThreadForm(page.data)
    return page.submit(
        actions.set_thread, form=form, title="Post in a thread", button="Save and send a test"
    )


@seated
def send_test(page: Page) -> HttpResponse:
    return page.submit(
        actions.send_test, title="Send a test", button="Send", said="A test is on its way."
    )


@seated
def switch(page: Page, topic: str, flip: Action[[Topic]], button: str) -> HttpResponse:
    if topic not in Topic.values:
        raise Http404
    return page.submit(flip, Topic(topic), title=Topic(topic).label, button=button)
