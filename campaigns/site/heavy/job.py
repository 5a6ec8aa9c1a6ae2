"""One heavy request, the process that works on it, and whoever waits for its answer."""

import asyncio
import pickle
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import IO

from django.conf import settings

from campaigns.site import faults
from campaigns.site.heavy import status, worker
from campaigns.site.heavy.sending import Work
from campaigns.site.intake import Message, Scope
from campaigns.site.threads import only_reads

LONGEST_MINUTES = 10
# A page that hears nothing sends its write again within this, and finds the job still going.
WRITE_GRACE_SECONDS = 5
_POLL_SECONDS = 0.05
_COMMAND = [sys.executable, "-m", worker.__name__]
_OF_THE_REQUEST = (
    *("type", "http_version", "method", "scheme", "path", "root_path", "query_string"),
    *("headers", "client", "server"),
)

TOO_LONG = faults.Fault(
    HTTPStatus.INTERNAL_SERVER_ERROR,
    "took_too_long",
    f"That was stopped after {LONGEST_MINUTES} minutes",
    "Nothing was left half saved. The host can do the same with a command, which has no limit.",
)
DIED = faults.Fault(
    HTTPStatus.INTERNAL_SERVER_ERROR,
    faults.BUG.code,
    "That work stopped before it was done",
    "Nothing was left half saved. Try again. If it happens again, the server may lack memory.",
)


class Job:
    def __init__(self, work: Work, scope: Scope) -> None:
        self.work = work
        self._request = {key: scope[key] for key in _OF_THE_REQUEST if key in scope}
        self._grace = 0 if only_reads(scope) else WRITE_GRACE_SECONDS
        self._waiting = 0
        self._left_at = monotonic()
        self._scratch = TemporaryDirectory(prefix="boonkeeper-", ignore_cleanup_errors=True)
        self._folder = Path(self._scratch.name)
        self._is_over = False

    def keep(self, body: IO[bytes]) -> None:
        (self._folder / worker.REQUEST).write_bytes(pickle.dumps((self._request, self.work.person)))
        body.seek(0)
        with (self._folder / worker.BODY).open("wb") as copy:
            shutil.copyfileobj(body, copy)

    @contextmanager
    def awaited(self) -> Iterator[None]:
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1
            self._left_at = monotonic()
            self._tidy()

    async def until_abandoned(self) -> None:
        while self._waiting or monotonic() < self._left_at + self._grace:
            await asyncio.sleep(_POLL_SECONDS)

    async def run(self) -> faults.Fault | None:
        """Cancelling it kills the process, and the database drops whatever that had begun."""
        status.show(self.work.person, self.work.doing)
        command = [*_COMMAND, str(self._folder)]
        # asyncio's own subprocesses do not work on the loop that uvicorn's workers use on Windows.
        process = subprocess.Popen(command, cwd=settings.BASE_DIR, stdin=subprocess.PIPE)
        try:
            async with asyncio.timeout(60 * LONGEST_MINUTES):
                while process.poll() is None:
                    await asyncio.sleep(_POLL_SECONDS)
        except TimeoutError:
            return TOO_LONG
        finally:
            process.kill()
            process.communicate()
        return DIED if process.returncode else None

    def answer(self) -> Iterator[Message]:
        with (self._folder / worker.ANSWER).open("rb") as answer:
            while answer.peek(1):
                yield pickle.load(answer)

    def end(self) -> None:
        self._is_over = True
        self._tidy()

    def _tidy(self) -> None:
        if self._is_over and not self._waiting:
            self._scratch.cleanup()
