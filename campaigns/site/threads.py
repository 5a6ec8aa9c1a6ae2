"""Reads, writes and password checks each have threads of their own.

A write may wait long for the database's lock, and a password is slow to check by design. On shared
threads, a few of either would leave none for pages.
"""

import asyncio
from http import HTTPStatus
from time import monotonic
from typing import Any

from a2wsgi import WSGIMiddleware

from campaigns.site.environment import PAGE_THREADS, PASSWORD_THREADS, WRITE_THREADS
from campaigns.site.intake import App, Message, Receive, Scope, Send

ONLY_READS = (b"only-reads", b"1")
PASSWORD_PATHS = ("/sign-in", "/account")
# Longer than a password takes to check, so that the wait does not tell whether one was.
REFUSAL_SECONDS = 2


class Threads:
    def __init__(self, django: Any) -> None:
        self._reads = _on_threads(django, PAGE_THREADS)
        self._writes = _on_threads(django, WRITE_THREADS)
        self._passwords = _on_threads(django, PASSWORD_THREADS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] == "POST" and scope["path"] in PASSWORD_PATHS:
            await self._passwords(scope, receive, _slow_to_refuse(send))
        elif only_reads(scope):
            await self._reads(scope, receive, send)
        else:
            await self._writes(scope, receive, send)


def only_reads(scope: Scope) -> bool:
    """A page says so of a POST that saves nothing, such as a sheet's preview."""
    return scope["method"] in ("GET", "HEAD", "OPTIONS") or ONLY_READS in scope["headers"]


def _on_threads(django: Any, threads: int) -> App:
    # With no bound on the queue, a slow download does not hold a thread either.
    app: Any = WSGIMiddleware(django, workers=threads, send_queue_size=0)
    return app  # type: ignore[no-any-return]


def _slow_to_refuse(send: Send) -> Send:
    not_before = monotonic() + REFUSAL_SECONDS

    async def send_in_time(message: Message) -> None:
        if message.get("status") == HTTPStatus.TOO_MANY_REQUESTS:
            await asyncio.sleep(not_before - monotonic())
        await send(message)

    return send_in_time
