"""A link as it is handed over: a whole address, and its QR code."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import segno
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from campaigns.actions.seats import MAX_SEATS
from campaigns.site import addresses


class WayIn(Protocol):
    @property
    def path(self) -> str: ...


@dataclass(frozen=True)
class Invitation:
    request: HttpRequest
    link: WayIn

    @property
    def url(self) -> str:
        return addresses.for_players(self.request) + self.link.path

    @property
    def reaches_phones(self) -> bool:
        return addresses.reaches_other_devices(self.url)

    @property
    def qr(self) -> SafeString:
        return _drawn(self.url)


# The sheet is drawn again each time someone takes a seat.
@lru_cache(MAX_SEATS)
def _drawn(url: str) -> SafeString:
    # Trying all eight masks is most of the work, and any suits a token's random letters.
    code = segno.make_qr(url, mask=2)
    return mark_safe(code.svg_inline(omitsize=True, title="QR code", svgclass=None, lineclass=None))
