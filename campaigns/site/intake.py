"""Reads a request whole before it is given a thread, so that a stalled phone holds none."""

import asyncio
import re
from collections.abc import Awaitable, Callable, MutableMapping
from functools import partial
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from campaigns.files import tables
from campaigns.forms.archive import MAX_ARCHIVE_MB
from campaigns.site import faults

Scope = MutableMapping[str, Any]
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]

MB = 2**20
FORM_LIMIT = 1 * MB
SHEET_LIMIT = 4 * MB
SHEET_PATH = re.compile(r".*/(sessions|chapters)/[^/]+/(awards|sheet)")
UPLOAD_LIMIT = 12 * MB
ARCHIVE_LIMIT = MAX_ARCHIVE_MB * MB + FORM_LIMIT  # The archive, and the form around it.
ARCHIVE_PATH = "/restore-campaign"
ALL_AT_ONCE_LIMIT = 256 * MB
PATIENCE_SECONDS = 30
# In a request's scope: its fault, its whole body, and what to await to hear that its sender left.
REFUSED = "boonkeeper.refused"
BODY = "boonkeeper.body"
LEAVING = "boonkeeper.leaving"

# In the figures that the forms themselves give.
_LIMITS_IN_WORDS = {
    FORM_LIMIT: f"No more than {FORM_LIMIT // MB} MB can be sent here at once.",
    SHEET_LIMIT: f"An award sheet can have up to {SHEET_LIMIT // MB} MB.",
    UPLOAD_LIMIT: (
        f"A spreadsheet can have up to {tables.MAX_MB} MB, "
        f"and a whole form {UPLOAD_LIMIT // MB} MB."
    ),
    ARCHIVE_LIMIT: (
        f"An archive can have up to {MAX_ARCHIVE_MB} MB here. "
        "The host can restore a larger one with the import_campaign command."
    ),
}
_STALLED = faults.Fault(
    HTTPStatus.REQUEST_TIMEOUT,
    "stalled",
    "That never fully arrived",
    "Nothing was saved. Check your connection and send it again.",
)
_BUSY = faults.Fault(
    HTTPStatus.SERVICE_UNAVAILABLE,
    "busy",
    "Too many files are arriving at once",
    "Nothing was saved. Send yours again in a minute.",
)


class _Refused(Exception):
    def __init__(self, fault: faults.Fault) -> None:
        self.fault = fault


class Intake:
    """A refused request goes on with no body and its fault in the scope, for Django to word."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._bodies: dict[IO[bytes], int] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(FORM_LIMIT) as body:
            try:
                size = await self._read(scope, receive, body)
            except ConnectionAbortedError:
                return
            except _Refused as refusal:
                size, scope[REFUSED] = 0, refusal.fault
            finally:
                self._bodies.pop(body, None)
            body.seek(0)
            scope["headers"] = _tidied(scope["headers"], size)
            scope[BODY], scope[LEAVING] = body, partial(_leaving, receive)

            async def replay() -> Message:
                chunk = body.read(min(size, MB))
                return {"type": "http.request", "body": chunk, "more_body": body.tell() < size}

            await self._app(scope, replay, send)

    async def _read(self, scope: Scope, receive: Receive, body: IO[bytes]) -> int:
        headers = dict(scope["headers"])
        limit = _limit(scope["path"], headers.get(b"content-type", b""))
        _check_size(int(headers.get(b"content-length", 0)), limit)
        while True:
            message = await _next(receive)
            _keep(message.get("body", b""), body)
            size = self._bodies[body] = body.tell()
            _check_size(size, limit)
            if size > FORM_LIMIT and sum(self._bodies.values()) > ALL_AT_ONCE_LIMIT:
                raise _Refused(_BUSY)
            if not message.get("more_body"):
                return size


async def _next(receive: Receive) -> Message:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            message = await receive()
    except TimeoutError:
        raise _Refused(_STALLED) from None
    if message["type"] == "http.disconnect":
        raise ConnectionAbortedError
    return message


async def _leaving(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _keep(chunk: bytes, body: IO[bytes]) -> None:
    try:
        body.write(chunk)
        body.flush()
    except OSError as error:
        raise _Refused(faults.diagnose(error) or faults.BUG) from error


def _limit(path: str, content_type: bytes) -> int:
    if not content_type.lower().startswith(b"multipart/form-data"):
        return SHEET_LIMIT if SHEET_PATH.fullmatch(path) else FORM_LIMIT
    return ARCHIVE_LIMIT if path == ARCHIVE_PATH else UPLOAD_LIMIT


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        advice = f"{_LIMITS_IN_WORDS[limit]} Nothing was saved."
        status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        raise _Refused(faults.Fault(status, "too_large", "That is too big", advice))


def _tidied(headers: list[tuple[bytes, bytes]], size: int) -> list[tuple[bytes, bytes]]:
    # WSGI spells X_Name and X-Name alike, which would let a visitor forge a proxy's header.
    framing = (b"content-length", b"transfer-encoding")
    kept = [(name, value) for name, value in headers if b"_" not in name and name not in framing]
    return [*kept, (b"content-length", b"%d" % size)]
