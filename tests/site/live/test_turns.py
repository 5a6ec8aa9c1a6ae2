import asyncio

import pytest

from campaigns.site.live import turns

REFRESH, TAP = [(b"live-refresh", b"/static/0123456789/")], []
FROM_A_TV = [(b"live-refresh", b"1")]
LIMITS = ("LONGEST_TURN_SECONDS", "LONGEST_WAIT_SECONDS")


def under_way_together(*requests):
    """Which of them have started while none has yet been answered."""
    started, answer = [], asyncio.Event()

    async def page(scope, receive, send):
        started.append(scope["number"])
        await answer.wait()

    async def scenario():
        app = turns.Turns(page)
        async with asyncio.timeout(20), asyncio.TaskGroup() as tasks:
            for number, headers in enumerate(requests):
                tasks.create_task(app({"number": number, "headers": headers}, None, None))
            for _ in range(20):
                await asyncio.sleep(0)
            together = sorted(started)
            answer.set()
        return together

    together = asyncio.run(scenario())
    assert len(started) == len(requests)
    return together


@pytest.fixture(autouse=True)
def _patient(monkeypatch):
    for limit in LIMITS:
        monkeypatch.setattr(turns, limit, 3600)


def test_a_refresh_waits_for_the_one_before_and_a_tap_for_nobody():
    assert under_way_together(REFRESH, REFRESH, TAP, FROM_A_TV) == [0, 2]


@pytest.mark.parametrize("limit", LIMITS)
def test_neither_a_turn_nor_a_wait_lasts_for_ever(monkeypatch, limit):
    monkeypatch.setattr(turns, limit, 0)
    assert under_way_together(REFRESH, REFRESH) == [0, 1]
