"""Keeps the log short, and free of anything that would let its reader in."""

import logging
import re

from campaigns.site import faults

_SLASH = r"(?:/|%(?:25)*2F)+"
_LINK_TOKEN = re.compile(rf"({_SLASH}(?:join|display){_SLASH})[\w%.-]+", re.IGNORECASE)
_ROUTINE = ("/healthz", "/revision")


class Discreet(logging.Formatter):
    """Hides link tokens, and gives a fault of the machine one line in place of a traceback."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if error and faults.diagnose(error):
            message = f"{record.getMessage()}: {faults.for_the_host(error)}"
            plain = {"msg": message, "args": (), "exc_info": None, "exc_text": None}
            record = logging.makeLogRecord(vars(record) | plain)
        return _LINK_TOKEN.sub(r"\1[hidden]", super().format(record))


class Requests(logging.Filter):
    """Drops query strings from uvicorn's request log, and the polls that would drown it."""

    def filter(self, record: logging.LogRecord) -> bool:
        match record.args:
            case (client, method, str(target), version, status):
                path = target.partition("?")[0]
                record.args = (client, method, path, version, status)
                return not (status == 200 and path.endswith(_ROUTINE))
        return True
