"""Live refreshes take turns.

One write has a whole table refresh at once. Python draws one page at a time, so side by side they
would all finish last, and would hold every thread while the next tap waits.
"""

import asyncio

from campaigns.site.intake import App, Receive, Scope, Send

REFRESH = (b"live-refresh", b"1")
LONGEST_TURN_SECONDS = 1


class Turns:
    def __init__(self, app: App) -> None:
        self._app = app
        self._turn = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if REFRESH not in scope["headers"]:
            return await self._app(scope, receive, send)
        async with self._turn:
            answering = asyncio.ensure_future(self._app(scope, receive, send))
            # One slow page must not hold up the rest for long.
            await asyncio.wait([answering], timeout=LONGEST_TURN_SECONDS)
        return await answering
