"""Live refreshes take turns.

One write has a whole table refresh at once. Python draws one page at a time, so side by side they
would all finish last, and would hold every thread while the next tap waits.
"""

import asyncio
from contextlib import suppress

from campaigns.site.intake import App, Receive, Scope, Send

REFRESH = b"live-refresh"  # Whatever its value, which names the page's static files.
LONGEST_TURN_SECONDS = 1
LONGEST_WAIT_SECONDS = 5  # A page gives up after ten.


class Turns:
    def __init__(self, app: App) -> None:
        self._app = app
        self._turn = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if REFRESH not in dict(scope["headers"]) or not await self._gets_a_turn():
            return await self._app(scope, receive, send)
        try:
            answering = asyncio.ensure_future(self._app(scope, receive, send))
            # One slow page must not hold up the rest for long.
            await asyncio.wait([answering], timeout=LONGEST_TURN_SECONDS)
        finally:
            self._turn.release()
        return await answering

    async def _gets_a_turn(self) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                return await self._turn.acquire()
        return False
