"""Takes the requests that views send on, and lets their jobs run a few at a time."""

import asyncio
import hashlib
from collections import defaultdict
from http import HTTPStatus
from typing import IO, Any, NamedTuple
from uuid import UUID

from campaigns.site import faults, intake
from campaigns.site.heavy import status
from campaigns.site.heavy.job import DIED, Job
from campaigns.site.heavy.sending import WORK, Work
from campaigns.site.intake import App, Message, Receive, Scope, Send

AT_ONCE = 2
MOST_FOR_ONE_PERSON = 4
MOST_IN_ALL = 20
# Two requests that agree in these, and in their address and body, can share one answer.
_TELLING_HEADERS = (
    *(b"cookie", b"authorization", b"idempotency-key"),
    *(b"accept-encoding", b"hx-request", b"host"),
)

YOURS_ARE_WAITING = faults.Fault(
    HTTPStatus.TOO_MANY_REQUESTS,
    "too_many_jobs",
    "You have enough on the way",
    f"{MOST_FOR_ONE_PERSON} long jobs of yours are running or waiting. Ask again once one is done.",
)
FULL = faults.Fault(
    HTTPStatus.SERVICE_UNAVAILABLE,
    "busy",
    "Too many long jobs are waiting",
    "Nothing was saved. Try again in a minute.",
)


class _Entry(NamedTuple):
    job: Job
    outcome: "asyncio.Task[faults.Fault | None]"


class Lane:
    def __init__(self, pages: App) -> None:
        self._pages = pages
        self._room = asyncio.Semaphore(AT_ONCE)
        self._turns: dict[UUID, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._entries: dict[tuple[object, ...], _Entry] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def unless_sent_on(message: Message) -> None:
            if not scope[WORK]:
                await send(message)

        scope[WORK] = None
        await self._pages(scope, receive, unless_sent_on)
        if not (work := scope.pop(WORK)):
            return
        entry = await self._enter(work, scope)
        fault = await _attend(entry, scope, send) if isinstance(entry, _Entry) else entry
        if fault:
            scope[intake.REFUSED] = fault
            await self._pages(scope, receive, send)

    async def _enter(self, work: Work, scope: Scope) -> _Entry | faults.Fault:
        """A button pressed again joins the job that its first press began."""
        body = scope[intake.BODY]
        headers = sorted(pair for pair in scope["headers"] if pair[0] in _TELLING_HEADERS)
        address = scope["method"], scope["path"], scope["query_string"]
        key = (work, *address, *headers, await asyncio.to_thread(_digest, body))
        if key not in self._entries:
            if self._count(work.person) >= MOST_FOR_ONE_PERSON:
                return YOURS_ARE_WAITING
            if len(self._entries) >= MOST_IN_ALL:
                return FULL
            try:
                job = Job(work, scope)
                job.keep(body)
            except OSError as error:
                return faults.diagnose(error) or faults.BUG
            self._entries[key] = _Entry(job, asyncio.create_task(self._see_through(key, job)))
        return self._entries[key]

    async def _see_through(self, key: tuple[object, ...], job: Job) -> faults.Fault | None:
        person = job.work.person
        running = asyncio.create_task(self._run_in_turn(job))
        try:
            is_done = await _comes_first(running, asyncio.create_task(job.until_abandoned()))
            return running.result() if is_done else DIED
        finally:
            running.cancel()
            del self._entries[key]
            job.end()
            if not self._count(person):
                self._turns.pop(person, None)
                status.clear(person)

    async def _run_in_turn(self, job: Job) -> faults.Fault | None:
        async with self._turns[job.work.person]:
            status.show(job.work.person, "Waiting for other people's long jobs")
            async with self._room:
                return await job.run()

    def _count(self, person: UUID) -> int:
        return sum(entry.job.work.person == person for entry in self._entries.values())


async def _attend(entry: _Entry, scope: Scope, send: Send) -> faults.Fault | None:
    """Sends the job's answer, unless it has none or the visitor leaves first."""
    with entry.job.awaited():
        if not await _comes_first(entry.outcome, asyncio.create_task(scope[intake.LEAVING]())):
            return None
        if fault := entry.outcome.result():
            return fault
        for message in entry.job.answer():
            await send(message)
            # `send` gives way only to a slow reader, and a large file would hold up everyone.
            await asyncio.sleep(0)
    return None


async def _comes_first(task: "asyncio.Task[Any]", rival: "asyncio.Task[Any]") -> bool:
    try:
        await asyncio.wait([task, rival], return_when=asyncio.FIRST_COMPLETED)
    finally:
        rival.cancel()
    return task.done()


def _digest(body: IO[bytes]) -> bytes:
    body.seek(0)
    digest = hashlib.sha256()
    while chunk := body.read(intake.MB):
        digest.update(chunk)
    return digest.digest()
