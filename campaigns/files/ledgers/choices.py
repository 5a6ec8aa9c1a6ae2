"""What a file cannot say for itself: the campaign's currencies, and the GM's answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from django.utils.functional import cached_property

from campaigns.files.cells import words
from campaigns.files.dates import DateOrder


class Role(StrEnum):
    HOLDER = "holder"
    DATE = "date"
    AMOUNT = "amount"
    GAINED = "gained"
    SPENT = "spent"
    BALANCE = "balance"
    NOTE = "note"
    CURRENCY = "currency"
    DIRECTION = "direction"  # "earned" or "spent", beside amounts that have no sign
    PLAYER = "player"  # a grid's column: amounts for the holder whom its header names
    IGNORE = "ignore"


CHANGES = frozenset({Role.AMOUNT, Role.GAINED, Role.SPENT, Role.PLAYER})
FIGURES = CHANGES | {Role.BALANCE}


class Trust(StrEnum):
    ROWS = "rows"
    STATED = "stated"


@dataclass(frozen=True, kw_only=True)
class Choices:
    """A column is given by its header or by its index from 0, a currency by its name or slug."""

    currencies: Mapping[str, str]  # names by slug
    currency: str = ""
    holder: str = ""
    roles: Mapping[str | int, Role] = field(default_factory=dict)
    column_currencies: Mapping[str | int, str] = field(default_factory=dict)
    date_order: DateOrder | None = None
    year: int | None = None
    trust: Trust | None = None

    def slug(self, currency: str) -> str:
        """The slug of the currency so named, or "" if the campaign has none."""
        return self._slugs.get(words(currency), "")

    @cached_property
    def _slugs(self) -> dict[str, str]:
        named = {words(name): slug for slug, name in self.currencies.items()}
        slugs = {words(slug): slug for slug in self.currencies} | named
        if "exp" in slugs:
            return dict.fromkeys(("xp", "experience"), slugs["exp"]) | slugs
        return slugs
