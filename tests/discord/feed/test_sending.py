"""Whatever Discord answers, the table plays on and the GM is told."""

import signal
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from campaigns.discord.feed import actions, client, gathering, queue, rounds, sending
from campaigns.models import Post, Webhook
from rules.errors import BadInput
from tests import installs, starters
from tests.discord import description
from tests.discord.feed.channel import ADDRESS, SILENCE, THREAD, TOKEN, error, too_fast
from tests.racing import race
from tests.table import Table, by


def told(table, route="discord-feed"):
    return table.client(table.gm).get(table.url(route)).text


def test_a_429_is_waited_out_and_the_order_is_kept(table, feed, channel):
    channel.answers = [too_fast(100.5)]
    feed.connect(table)
    starters.waiting_quote(table)
    actions.send_test(by(table.gm))
    assert "Discord asked for a pause" in told(table)
    assert (feed.after(seconds=80), len(channel.requests)) == ([], 1)
    assert [each[:10] for each in feed.after(seconds=21)] == ["Boonkeeper", "**Waiting "]
    assert "pause" not in told(table)


@pytest.mark.parametrize(("is_global", "at_once"), [(False, 1), (True, 0)])
def test_only_a_global_429_pauses_other_campaigns(table, feed, channel, is_global, at_once):
    feed.connect(other := Table(name="Another"))
    channel.answers = [too_fast(100, is_global)]
    feed.connect(table)
    actions.send_test(by(other.gm))
    assert len(feed.after()) == at_once


@pytest.mark.parametrize(
    "answer",
    [
        (429, "<h1>Banned</h1>", {"Retry-After": "50"}),
        (429, "<h1>Banned</h1>", {"Retry-After": "nan"}),
        (
            200,
            description.message(),
            {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "50"},
        ),
    ],
)
def test_a_pause_is_also_read_from_the_headers(table, feed, channel, answer):
    channel.answers = [answer]
    feed.connect(table)
    actions.send_test(by(table.gm))
    assert (len(feed.after(seconds=30)), len(feed.after(seconds=31))) == (0, 1)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (error(404, 10015), "The webhook was deleted"),
        ((404, "<h1>Not found</h1>", {}), "The webhook was deleted"),
        (error(401, 50027), "Discord does not accept the address"),
    ],
)
def test_a_dead_webhook_is_left_alone_until_it_is_replaced(table, feed, channel, answer, words):
    channel.answers = [answer]
    feed.connect(table)
    starters.waiting_quote(table)
    feed.after(hours=1)
    assert len(channel.requests) == 1
    assert words in told(table)
    assert words in told(table, "home")
    with pytest.raises(BadInput, match="Paste a new address"):
        actions.send_test(by(table.gm))

    actions.connect(by(table.gm), address=f"{ADDRESS}2")
    assert len(feed.after()) == 2
    assert channel.requests[-1][0] == f"/api/v10/webhooks/123456789012345678/{TOKEN}2"
    assert words not in told(table, "home")


def test_a_forum_asks_for_a_thread(table, feed, channel):
    channel.answers = [error(400, 220001)]
    feed.connect(table)
    assert feed.after(hours=1) == []
    assert "That channel is a forum" in told(table)
    table.client(table.gm).post(table.url("discord-feed-thread"), {"thread": THREAD})
    assert len(feed.after()) == 1
    assert channel.requests[-1][1] == {"wait": "true", "thread_id": THREAD}


def test_a_refused_message_is_skipped(table, feed, channel):
    channel.answers = [error(400, 200000)]
    feed.connect(table)
    assert "Discord refused a message" in told(table)
    starters.waiting_quote(table)
    assert [each[:9] for each in feed.soon()] == ["**Waiting"]


def test_a_redirect_is_not_followed(table, feed, channel):
    channel.answers = [(307, "", {"Location": f"{channel.url}/elsewhere"})]
    feed.connect(table)
    assert len(channel.requests) == 1
    assert "Discord cannot be reached" in told(table)


def test_an_outage_is_tried_less_and_less_often_and_loses_nothing(table, feed, channel):
    channel.answers = [(503, "Down", {})] * 3
    feed.connect(table)
    tries = []
    for _ in range(3):
        feed.after(seconds=11)
        tries.append(len(channel.requests))
    assert tries == [2, 2, 3]
    assert len(feed.after(seconds=41)) == 1


def test_a_server_with_no_way_out_keeps_its_messages(table, feed, channel, settings):
    settings.DISCORD_URL = "no-service-in-tests"
    feed.connect(table)
    for _ in range(3):
        feed.after(minutes=10)
    assert "Discord cannot be reached" in told(table)
    settings.DISCORD_URL = channel.url
    actions.send_test(by(table.gm))
    assert len(feed.after()) == 1


def test_an_unanswered_message_is_sent_once_more_and_no_more(table, feed, channel, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT_SECONDS", 0.5)
    channel.answers = [SILENCE] * 3
    feed.connect(table)
    assert "it may show twice" in told(table)
    for _ in range(3):
        feed.after(minutes=10)
    installs.wait_until(lambda: len(channel.messages) >= 2)
    assert len(channel.requests) == 2
    assert "Sent twice with no answer" in told(table)


def test_the_queue_is_bounded_in_length_and_age(table, feed, channel):
    channel.answers = [error(404, 10015)]
    feed.connect(table)
    webhook = Webhook.objects.get()
    for number in range(1, 121):
        kind = ("levels", "requests")[number % 2]
        queue.add(Post(webhook=webhook, kind=kind, last_event=number, made_at=timezone.now()))
    assert [post.last_event for post in Post.objects.waiting()] == list(range(71, 121))
    assert Post.objects.count() == queue.MOST_WAITING + queue.MOST_KEPT
    feed.after(hours=25)
    assert not Post.objects.waiting().exists()
    assert "waited too long" in told(table)


def test_a_spend_asks_nothing_more_of_the_database_for_having_a_feed(table, feed, count_queries):
    table.give(table.mara, 30)
    table.spend(table.mara, "reroll")
    without = count_queries(lambda: table.spend(table.mara, "reroll"))
    feed.connect(table, "play")
    assert count_queries(lambda: table.spend(table.mara, "reroll")) == without


def test_one_feeds_fault_is_logged_once_a_minute_and_stops_no_other(table, feed, channel, caplog):
    feed.connect(table)
    Webhook.objects.update(topics=["no such topic"], cursor=0)
    feed.ahead += timedelta(minutes=1)
    feed.connect(Table(name="Another"))
    rounds.do_a_round()
    assert "**Another**" in channel.messages[-1]
    assert caplog.text.count("The Salt Road's Discord feed failed") == 1
    caplog.clear()


def test_an_archived_campaign_posts_nothing(table, feed):
    actions.connect(by(table.gm), address=ADDRESS)
    type(table.campaign).objects.update(archived_at=timezone.now())
    assert feed.soon() == []


def test_processes_that_race_post_each_message_once(committed_db, table, feed, channel):
    feed.connect(table)
    starters.waiting_quote(table)
    feed.ahead += gathering.SETTLES_IN + timedelta(seconds=1)
    race(*[rounds.do_a_round] * 4)
    feed.after()
    assert [each[:10] for each in channel.messages] == ["Boonkeeper", "**Waiting "]


@pytest.mark.exhaustive
def test_a_server_killed_while_discord_hangs_loses_no_spend_or_message(
    committed_db, table, channel
):
    install = installs.sharing_this_database(BOONKEEPER_DISCORD_URL=channel.url)
    table.give(table.mara, 20)
    channel.answers = [SILENCE, too_fast(0.5)]
    actions.connect(by(table.gm), address=ADDRESS)
    with install.serving() as first:
        installs.wait_until(lambda: channel.messages)
        starters.waiting_quote(table)
        table.spend(table.mara, "reroll")
        first.stop(signal.SIGKILL)
        log = first.log
    Webhook.objects.update(leased_until=F("leased_until") - sending.LEASE)

    with install.serving("--workers", 2) as second:
        installs.wait_until(lambda: Post.objects.filter(status="sent").count() == 2)
        log += second.log
    assert [each[:10] for each in channel.messages] == ["Boonkeeper"] * 2 + ["**Waiting "]
    assert table.balance(table.mara) == 25
    assert TOKEN not in log
    assert "Traceback" not in log
