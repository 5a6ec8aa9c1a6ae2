"""The lane's order and limits, with a small program in place of the worker."""

import asyncio
import os
import sys
from io import BytesIO
from uuid import uuid4

import pytest

from campaigns.site import intake
from campaigns.site.heavy import job, lane, status
from campaigns.site.heavy.sending import WORK, Work

MARA, JUN, PRIYA = uuid4(), uuid4(), uuid4()
# It notes its process id, and answers once the file `go` is there.
WORKER = """
import os, pathlib, pickle, sys, time
notes, folder = map(pathlib.Path, sys.argv[1:])
(notes / f"{os.getpid()}.began").touch()
while not (notes / "go").exists():
    time.sleep(0.01)
(folder / "answer").write_bytes(pickle.dumps({"body": (folder / "body").read_bytes()}))
"""


class Visitors:
    def __init__(self, notes):
        self.notes = notes
        self.lane = lane.Lane(self._pages)

    async def _pages(self, scope, receive, send):
        if WORK in scope:
            scope[WORK] = Work(scope["person"], "Exporting")
        await send({"body": scope[intake.REFUSED].code if intake.REFUSED in scope else "stand-in"})

    def ask(self, person, body=b"file", method="GET", headers=()):
        """The answer to come, and the event that makes its visitor leave."""
        leaves, sent = asyncio.Event(), []
        scope = {"person": person, "method": method, "path": "/", "query_string": b""}
        scope |= {"headers": headers, intake.BODY: BytesIO(body), intake.LEAVING: leaves.wait}

        async def send(message):
            sent.append(message["body"])

        async def answer():
            await self.lane(scope, None, send)
            return sent

        return asyncio.create_task(answer()), leaves

    @property
    def processes(self):
        return [int(each.stem) for each in self.notes.glob("*.began")]

    def finish(self):
        (self.notes / "go").touch()


@pytest.fixture
def visitors(tmp_path, monkeypatch):
    monkeypatch.setattr(job, "_COMMAND", [sys.executable, "-S", "-c", WORKER, str(tmp_path)])
    return Visitors(tmp_path)


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


def is_running(process):
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True


def test_four_presses_are_one_job_and_each_gets_the_file(visitors):
    async def play():
        answers = [visitors.ask(MARA)[0] for _ in range(4)]
        await until(lambda: visitors.processes)
        assert status.read(MARA) == "Exporting"
        visitors.finish()
        assert await asyncio.gather(*answers) == [[b"file"]] * 4

    asyncio.run(play())
    assert (len(visitors.processes), status.read(MARA)) == (1, "")


def test_api_writes_under_two_keys_do_not_share_an_answer(visitors):
    async def play():
        keys = ([(b"idempotency-key", key)] for key in (b"one", b"two"))
        answers = [visitors.ask(MARA, method="POST", headers=key)[0] for key in keys]
        await until(lambda: visitors.processes)
        visitors.finish()
        await asyncio.gather(*answers)

    asyncio.run(play())
    assert len(visitors.processes) == 2


def test_a_person_has_one_job_at_a_time_and_the_lane_has_two(visitors):
    async def play():
        answers = [visitors.ask(MARA, b"1")[0], visitors.ask(MARA, b"2")[0]]
        await until(lambda: visitors.processes)
        answers.append(visitors.ask(JUN, b"3")[0])
        await until(lambda: status.read(JUN) == "Exporting" and len(visitors.processes) == 2)
        answers.append(visitors.ask(PRIYA, b"4")[0])
        await until(lambda: status.read(PRIYA))
        assert status.read(PRIYA).startswith("Waiting")
        visitors.finish()
        assert await asyncio.gather(*answers) == [[b"1"], [b"2"], [b"3"], [b"4"]]

    asyncio.run(play())


@pytest.mark.parametrize(
    ("limit", "second", "code"),
    [("MOST_FOR_ONE_PERSON", MARA, "too_many_jobs"), ("MOST_IN_ALL", JUN, "busy")],
    ids=["one person", "everyone"],
)
def test_a_job_too_many_is_refused_at_once(visitors, monkeypatch, limit, second, code):
    monkeypatch.setattr(lane, limit, 1)

    async def play():
        first, _ = visitors.ask(MARA)
        await until(lambda: visitors.processes)
        assert await visitors.ask(second, b"another")[0] == [code]
        visitors.finish()
        assert await first == [b"file"]

    asyncio.run(play())


def test_an_abandoned_job_is_killed(visitors):
    async def play():
        answer, leaves = visitors.ask(MARA)
        await until(lambda: visitors.processes)
        leaves.set()
        assert await answer == []
        await until(lambda: not is_running(visitors.processes[0]))
        assert status.read(MARA) == ""

    asyncio.run(play())


def test_a_write_that_is_sent_again_finds_its_job_still_going(visitors, monkeypatch):
    monkeypatch.setattr(job, "WRITE_GRACE_SECONDS", 60)

    async def play():
        first, leaves = visitors.ask(MARA, method="POST")
        await until(lambda: visitors.processes)
        leaves.set()
        await first
        await asyncio.sleep(0.2)
        assert is_running(visitors.processes[0])
        again, _ = visitors.ask(MARA, method="POST")
        await asyncio.sleep(0.2)
        visitors.finish()
        assert await again == [b"file"]

    asyncio.run(play())


@pytest.mark.parametrize(
    ("setting", "value", "code"),
    [
        ("LONGEST_MINUTES", 0.001, "took_too_long"),
        ("_COMMAND", [sys.executable, "-S", "-c", "raise SystemExit(9)"], "server_error"),
    ],
)
def test_a_job_that_never_answers_is_explained(visitors, monkeypatch, setting, value, code):
    monkeypatch.setattr(job, setting, value)

    async def play():
        assert await visitors.ask(MARA)[0] == [code]

    asyncio.run(play())
