"""Live refreshes take turns.

One write has a whole table refresh at once. Python draws one page at a time, so side by side they
would all finish last, and would hold every thread while the next tap waits.
"""

import asyncio
from contextlib import suppress

from campaigns.site.intake import App, Receive, Scope, Send

REFRESH = (b"live-refresh", b"1")
LONGEST_WAIT_SECONDS = 1


class Turns:
    def __init__(self, app: App) -> None:
        self._app = app
        self._turn = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_turn = False
        if REFRESH in scope["headers"]:
            # One slow page must not hold up the rest for long.
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                    has_turn = await self._turn.acquire()
        try:
            await self._app(scope, receive, send)
        finally:
            if has_turn:
                self._turn.release()
