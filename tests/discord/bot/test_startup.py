import subprocess
import sys

import pytest

from campaigns.discord.bot import backoff, startup, state
from tests.installs import ROOT

DAY = 24 * 3600


def test_a_day_of_failures_stays_far_below_the_thousand_that_reset_a_token():
    now = attempts = 0
    while now < DAY:
        now += backoff.seconds_to_wait(now)
        backoff.note_attempt(now)
        attempts += 1
        assert attempts < 400
    assert backoff.seconds_to_wait(now + 3600) == 0


def test_without_the_library_the_server_starts_and_says_what_to_install(settings, monkeypatch):
    settings.DISCORD_TOKEN = "set"
    monkeypatch.setattr(startup, "find_spec", lambda name: None)
    with startup.running():
        pass
    assert "boonkeeper[discord]" in state.current().remedy


@pytest.mark.exhaustive
def test_without_a_token_the_library_is_never_imported():
    script = """
import sys, django
django.setup()
import campaigns.site.urls, campaigns.management.commands.serve as serve
with serve.discord_bot.running():
    print(sorted({"discord", "aiohttp"} & set(sys.modules)))
"""
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "[]"
