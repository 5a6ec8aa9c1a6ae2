"""One server process: requests pass through Streams, Intake, Turns and Lane to Threads."""

import asyncio
import gc
import multiprocessing
import signal
import threading
from collections.abc import Callable
from functools import partial
from types import FrameType

from django.core.handlers.wsgi import WSGIHandler
from django.urls import reverse

from campaigns.site import database
from campaigns.site.heavy.lane import Lane
from campaigns.site.intake import Intake, Receive, Scope, Send
from campaigns.site.live.stream import Streams
from campaigns.site.live.turns import Turns
from campaigns.site.live.watcher import Watcher
from campaigns.site.threads import Threads


class Application:
    def __init__(self) -> None:
        pages = Lane(Threads(WSGIHandler()))
        self._watcher = Watcher()
        self._answer = Streams(Intake(Turns(pages)), self._watcher)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._live(receive, send)
        try:
            await self._answer(scope, receive, send)
        except asyncio.CancelledError:
            # uvicorn cancels stragglers as it stops, and would print a traceback for each.
            if self._watcher.is_open:
                raise

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        _warm_up()
        _stop_with_parent()
        # uvicorn waits for open connections before it tells the application to stop.
        _on_stop_signal(
            partial(asyncio.get_running_loop().call_soon_threadsafe, self._watcher.close)
        )
        watching = asyncio.create_task(self._watcher.run())
        await send({"type": "lifespan.startup.complete"})
        await receive()
        watching.cancel()
        await asyncio.to_thread(database.disconnect)
        await send({"type": "lifespan.shutdown.complete"})


def _warm_up() -> None:
    """Imports every view before the first visitor, and spares the collector from rescanning it."""
    reverse("healthz")
    gc.collect()
    gc.freeze()
    # At the usual 700 it would stop several times in each page, to find all of it still in use.
    # The older generations then come round sooner, so that garbage does not pile up.
    gc.set_threshold(5000, 2, 2)


def _on_stop_signal(act: Callable[[], object]) -> None:
    earlier = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def handle(number: int, frame: FrameType | None) -> None:
        act()
        if callable(handler := earlier[signal.Signals(number)]):
            handler(number, frame)

    for number in earlier:
        signal.signal(number, handle)


def _stop_with_parent() -> None:
    """A worker that outlived a killed `serve` would keep the port from the next one."""

    def wait(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        signal.raise_signal(signal.SIGTERM)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=wait, args=[parent], daemon=True).start()
