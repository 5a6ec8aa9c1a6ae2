"""Takes over a connection from the view that admitted it, and keeps it open."""

import asyncio
from http import HTTPStatus

from campaigns.site.intake import App, Message, Receive, Scope, Send
from campaigns.site.live.watcher import Follower, Watcher

MAX_STREAMS = 2000
ADMITTED = "boonkeeper.viewer"
# Admitted in place of a viewer: a stream that only opens, for the Server page to time.
TRIAL = "trial"
# A page trusts a stream once its first two messages have come apart and on time.
SECOND_MESSAGE_SECONDS = 1
TRIAL_SECONDS = 8

_HEARTBEAT = b": heartbeat\n\n"


class Streams:
    def __init__(self, pages: App, watcher: Watcher) -> None:
        self._pages = pages
        self._watcher = watcher

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        held_back: list[Message] = []

        async def unless_admitted(message: Message) -> None:
            if held_back or (ADMITTED in scope and message.get("status") == HTTPStatus.NO_CONTENT):
                held_back.append(message)
            else:
                await send(message)

        await self._pages(scope, receive, unless_admitted)
        if held_back and scope[ADMITTED] is TRIAL:
            await _run_trial(held_back[0], send)
        elif held_back:
            await self._open(scope[ADMITTED], held_back[0], receive, send)

    async def _open(self, viewer: Follower, start: Message, receive: Receive, send: Send) -> None:
        if self._watcher.is_open and len(self._watcher.viewers) < MAX_STREAMS:
            self._watcher.viewers.add(viewer)
            listening = asyncio.create_task(_end_on_leaving(viewer, receive))
            try:
                await send(_as_stream(start))
                await _relay(viewer, send)
            finally:
                listening.cancel()
                self._watcher.viewers.remove(viewer)
        else:
            status = HTTPStatus.SERVICE_UNAVAILABLE.value
            await send({**start, "status": status, "headers": [(b"retry-after", b"60")]})
        await send({"type": "http.response.body"})


def _as_stream(start: Message) -> Message:
    headers = [pair for pair in start["headers"] if pair[0] != b"content-length"]
    return {**start, "status": HTTPStatus.OK.value, "headers": headers}


async def _run_trial(start: Message, send: Send) -> None:
    await send(_as_stream(start))
    # It stays open, since its end would make a proxy let go of what it holds.
    for pause in (SECOND_MESSAGE_SECONDS, TRIAL_SECONDS):
        await send({"type": "http.response.body", "body": _HEARTBEAT, "more_body": True})
        await asyncio.sleep(pause)
    await send({"type": "http.response.body"})


async def _relay(viewer: Follower, send: Send) -> None:
    told = None
    asyncio.get_running_loop().call_later(SECOND_MESSAGE_SECONDS, viewer.news.set)
    while (revision := viewer.revision) is not None:
        viewer.news.clear()
        event = _HEARTBEAT if revision == told else b"data: %d\n\n" % revision
        await send({"type": "http.response.body", "body": event, "more_body": True})
        told = revision
        await viewer.news.wait()


async def _end_on_leaving(viewer: Follower, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    viewer.tell(None)
