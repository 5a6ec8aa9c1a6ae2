"""Asks Scryfall for the colours that a deck list lacks. Nothing else in Boonkeeper calls out."""

import math
import re
import threading
import time
import unicodedata
from collections.abc import Callable, Sequence
from http import HTTPStatus
from itertools import chain
from typing import TYPE_CHECKING, Any

from campaigns.files.cells import fold
from rules.card_colours import judge
from rules.errors import Refusal
from rules.fate_deck import Colour

if TYPE_CHECKING:
    from httpx import Response

HEADERS = {"User-Agent": "Boonkeeper/1.0", "Accept": "application/json"}
BATCH = 75
SECONDS_BETWEEN = 0.5
SECONDS_AFTER_429 = 60
LONGEST_PAUSE = 3600
TIMEOUT = 10
# Lists write Fire // Ice, and MTGO Fire/Ice. The service finds such a card only by one face.
FACE_BREAK = re.compile(r"\s*/+\s*")


class ScryfallUnavailable(Refusal):
    code = "scryfall_unavailable"

    def __init__(self) -> None:
        super().__init__("Scryfall cannot be reached. Try again later, or set the colours by hand.")


class ScryfallBusy(Refusal):
    code = "scryfall_busy"

    def __init__(self, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        super().__init__(f"Scryfall asks for a pause. Try again in {self.seconds} s.")


class Scryfall:
    """Keep one for the whole process: it is what spaces the requests out."""

    def __init__(
        self,
        base_url: str,
        *,
        sleep: Callable[[float], None] = time.sleep,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._url = f"{base_url.rstrip('/')}/cards/collection"
        self._sleep, self._clock = sleep, clock
        self._next_request = self._paused_until = -math.inf
        self._turn = threading.Lock()

    def look_up(self, names: Sequence[str]) -> dict[str, Colour]:
        """One request about at most `BATCH` names, or two where slashes add spellings to try.

        Those that it does not know are left out.
        """
        spellings = {name: _spellings(name) for name in names}
        asked = list(dict.fromkeys(chain.from_iterable(spellings.values())))
        known: dict[str, Colour | None] = {}
        for start in range(0, len(asked), BATCH):
            known |= self._ask(asked[start : start + BATCH])
        found = {
            name: next(filter(None, (known.get(_key(each)) for each in tried)), None)
            for name, tried in spellings.items()
        }
        return {name: colour for name, colour in found.items() if colour}

    def _ask(self, names: list[str]) -> dict[str, Colour | None]:
        import httpx  # It takes 4 MB, which most servers never need.

        try:
            cards = self._post(names, httpx.post).raise_for_status().json()["data"]
            # Misses are left out of `data`, so a card's place in it says nothing.
            by_face = {_key(face["name"]): _judge(card) for card in cards for face in _faces(card)}
            return by_face | {_key(card["name"]): _judge(card) for card in cards}
        except (httpx.HTTPError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise ScryfallUnavailable from error

    def _post(self, names: list[str], post: Callable[..., "Response"]) -> "Response":
        body = {"identifiers": [{"name": name} for name in names]}
        with self._turn:
            if (pause := self._paused_until - self._clock()) > 0:
                raise ScryfallBusy(pause)
            if (wait := self._next_request - self._clock()) > 0:
                self._sleep(wait)
            try:
                response = post(self._url, json=body, headers=HEADERS, timeout=TIMEOUT)
            finally:
                self._next_request = self._clock() + SECONDS_BETWEEN
            if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
                asked = response.headers.get("Retry-After", "")
                pause = min(int(asked), LONGEST_PAUSE) if asked.isdecimal() else SECONDS_AFTER_429
                self._paused_until = self._clock() + pause
                raise ScryfallBusy(pause)
        return response


def _spellings(name: str) -> list[str]:
    """Best first. A slash may be the name's own, as in Summon: Choco/Mog."""
    return [each for each in (name.partition(" // ")[0], FACE_BREAK.split(name)[0]) if each]


def _key(name: str) -> str:
    """Lim-Dul's Vault, as typed, is Lim-Dûl’s Vault."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", fold(name))))


def _faces(card: dict[str, Any]) -> list[dict[str, Any]]:
    return card.get("card_faces") or [card]


def _judge(card: dict[str, Any]) -> Colour | None:
    """A two-sided card has its colours on each face; a split card has only a cost there."""
    front = _faces(card)[0]
    colours = "".join(front.get("colors", card.get("colors", ()))) or Colour.COLOURLESS
    return judge(
        mana_cost=front.get("mana_cost"),
        colours=colours,
        type_line=front.get("type_line", card.get("type_line")),
    )
