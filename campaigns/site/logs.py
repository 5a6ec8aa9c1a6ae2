"""Keeps the log short, and free of anything that would let its reader in."""

import logging
import re

from django.core.exceptions import BadRequest, DisallowedHost, SuspiciousOperation

from campaigns.site import faults

_SLASH = r"(?:/|%(?:25)*2F)+"
_LINK_TOKEN = re.compile(
    rf"({_SLASH}(?:join|display|webhooks{_SLASH}\d+){_SLASH})[\w%.-]+", re.IGNORECASE
)
_ROUTINE = ("/healthz", "/revision")


class Discreet(logging.Formatter):
    """Hides the tokens of links and webhooks, and keeps tracebacks for bugs."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if error and (line := _in_one_line(record.getMessage(), error)):
            plain = {"msg": line, "args": (), "exc_info": None, "exc_text": None}
            record = logging.makeLogRecord(vars(record) | plain)
        return _LINK_TOKEN.sub(r"\1[hidden]", super().format(record))


def _in_one_line(message: str, error: BaseException) -> str | None:
    if isinstance(error, DisallowedHost):
        return f"{message.partition(' You may')[0]} If that is this server, set BOONKEEPER_URL."
    if isinstance(error, BadRequest | SuspiciousOperation):
        return message
    return f"{message}: {faults.for_the_host(error)}" if faults.diagnose(error) else None


class Requests(logging.Filter):
    """Drops query strings from uvicorn's request log, and the polls that would drown it."""

    def filter(self, record: logging.LogRecord) -> bool:
        match record.args:
            case (client, method, str(target), version, status):
                path = target.partition("?")[0]
                record.args = (client, method, path, version, status)
                return not (status == 200 and path.endswith(_ROUTINE))
        return True
