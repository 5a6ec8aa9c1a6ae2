import asyncio

from campaigns.site.live import turns

REFRESH, TAP = [turns.REFRESH], []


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


def test_a_refresh_waits_for_the_one_before_and_a_tap_for_nobody(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_TURN_SECONDS", 3600)
    assert under_way_together(REFRESH, REFRESH, TAP, REFRESH) == [0, 2]


def test_a_refresh_does_not_wait_for_ever(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_TURN_SECONDS", 0)
    assert under_way_together(REFRESH, REFRESH) == [0, 1]
