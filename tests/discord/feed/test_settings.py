import logging
from gzip import decompress

import pytest

from campaigns.admin.base import page_of
from campaigns.discord.feed import actions, views
from campaigns.discord.feed.topics import Topic
from campaigns.models import Person, Post, Webhook
from campaigns.site.logs import Discreet
from tests.discord.feed.channel import ADDRESS, TOKEN
from tests.filling import Filling
from tests.table import by


def test_a_gm_connects_chooses_and_disconnects_without_javascript(table, feed):
    gm = table.client(table.gm)
    assert table.url("discord-feed") in gm.get(table.url("settings")).text
    Filling(gm, table.url("discord-feed-connect")).save(address=ADDRESS)
    gm.post(table.url("discord-feed-on", "play"))
    gm.post(table.url("discord-feed-off", "levels"))
    assert Webhook.objects.get().topics == ["recaps", "next-game", "requests", "play"]
    assert len(feed.after()) == 1
    assert ">Sent<" in gm.get(table.url("discord-feed")).text
    assert gm.post(table.url("discord-feed-on", "gossip")).status_code == 404

    gm.post(table.url("discord-feed-disconnect"))
    assert (Webhook.objects.count(), Post.objects.count()) == (0, 0)
    assert "has no Discord feed" in gm.post(table.url("discord-feed-test")).text


def test_a_player_cannot_touch_the_feed(table, feed):
    feed.connect(table)
    mara = table.client(table.mara)
    for route in ("connect", "disconnect", "test", "thread"):
        sent = mara.post(table.url(f"discord-feed-{route}"), {"address": f"{ADDRESS}2"})
        assert sent.status_code == 403
    assert Webhook.objects.get().secret.endswith(TOKEN)


def test_tests_that_are_asked_for_together_are_one(table, feed):
    feed.connect(table)
    for _ in range(3):
        actions.send_test(by(table.gm))
    assert len(feed.after()) == 1


@pytest.mark.parametrize(("route", "field"), [("connect", "address"), ("thread", "thread")])
def test_a_refused_form_does_not_show_what_was_pasted(table, route, field):
    url = table.url(f"discord-feed-{route}")
    response = table.client(table.gm).post(url, {field: f"{ADDRESS}/github"})
    assert response.status_code == 422
    assert TOKEN not in response.text


def test_the_address_is_in_no_page_event_archive_or_admin_page(table, feed):
    feed.connect(table)
    gm = table.client(table.gm)
    Person.objects.update(is_host=True)
    urls = [
        *map(table.url, ("discord-feed", "discord-feed-connect", "settings", "history")),
        *(page_of(model, "changelist") for model in (Webhook, Post)),
        *(page_of(model, "change", model.objects.get().pk) for model in (Webhook, Post)),
    ]
    for url in urls:
        response = gm.get(url)
        assert (response.status_code, TOKEN in response.text) == (200, False), url
    archive = decompress(gm.get(table.url("download-archive")).getvalue()).decode()
    assert "Connected the Discord feed" in archive
    assert TOKEN not in archive


def test_the_log_hides_the_address_even_if_httpx_is_made_to_talk(table, feed, caplog):
    caplog.set_level(logging.DEBUG)
    feed.connect(table)
    log = "\n".join(map(Discreet().format, caplog.records))
    assert "/webhooks/123456789012345678/[hidden]" in log
    assert TOKEN not in log


def test_every_trouble_has_advice_and_every_kind_of_post_a_topic():
    assert set(views.ADVICE) == set(Webhook.Trouble)
    assert {kind for topic in Topic for kind in topic.kinds} == set(Post.Kind) - {Post.Kind.TEST}
