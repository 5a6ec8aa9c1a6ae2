import ssl
from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.discord.feed import actions, rounds
from campaigns.discord.feed.topics import Topic
from tests.discord.feed.channel import ADDRESS, Channel
from tests.holders.conftest import party  # noqa: F401
from tests.table import by


@pytest.fixture
def channel(settings, monkeypatch):
    channel = Channel()
    settings.DISCORD_URL = channel.url
    # The mock has no certificate, and reading the trusted ones is most of a request's time.
    monkeypatch.setattr(ssl.SSLContext, "load_verify_locations", lambda *args: None)
    yield channel
    channel.close()
    assert channel.faults == []


class Feed:
    """Does the rounds by hand, on a clock that the test moves."""

    def __init__(self, channel, monkeypatch):
        self.channel, self.ahead, real = channel, timedelta(0), timezone.now
        monkeypatch.setattr(timezone, "now", lambda: real() + self.ahead)

    def connect(self, table, *more):
        actions.connect(by(table.gm), address=ADDRESS)
        for topic in more:
            actions.switch_on(by(table.gm), Topic(topic))
        self.after()

    def after(self, **time):
        """The messages that arrive once that much time has passed."""
        self.ahead += timedelta(**time)
        seen, asked = len(self.channel.messages), None
        rounds.watch_the_clock()
        while asked != (asked := len(self.channel.requests)):
            rounds.do_a_round()
        return self.channel.messages[seen:]

    def soon(self):
        return self.after(seconds=16) + self.after(seconds=61)


@pytest.fixture
def feed(db, channel, monkeypatch, caplog):
    yield Feed(channel, monkeypatch)
    assert [each.exc_text for each in caplog.get_records("call") if each.exc_info] == []
