"""Answers the one request that lies in a folder, and leaves the answer beside it."""

import asyncio
import gc
import os
import pickle
import signal
import sys
import threading
from functools import partial
from pathlib import Path
from typing import Any

REQUEST, BODY, ANSWER = "request", "body", "answer"
_CHUNK = 2**20


def main(folder: Path) -> None:
    # Ctrl-C in the server's terminal reaches this process too. The server will end it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_stop_with_server, daemon=True).start()
    gc.set_threshold(50_000)
    asyncio.run(_answer(folder))


def _stop_with_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


async def _answer(folder: Path) -> None:
    from a2wsgi import WSGIMiddleware
    from django.core.wsgi import get_wsgi_application

    from campaigns import progress
    from campaigns.site.heavy import status

    django: Any = get_wsgi_application()
    pages: Any = WSGIMiddleware(django, workers=1)
    scope, person = pickle.loads((folder / REQUEST).read_bytes())
    # A write keeps its priority, since others may be waiting for its lock.
    if scope["method"] == "GET" and sys.platform != "win32":
        os.nice(5)
    progress.listener.set(partial(status.show, person))
    with (folder / BODY).open("rb") as body, (folder / ANSWER).open("wb") as answer:

        async def receive() -> dict[str, object]:
            chunk = body.read(_CHUNK)
            return {"type": "http.request", "body": chunk, "more_body": len(chunk) == _CHUNK}

        async def send(message: dict[str, object]) -> None:
            pickle.dump(message, answer)

        await pages(scope, receive, send)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
