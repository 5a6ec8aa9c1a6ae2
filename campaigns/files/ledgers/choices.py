"""What a file cannot say for itself: the campaign's currencies and names, and the GM's answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from django.utils.functional import cached_property

from campaigns.files.cells import Point, words
from campaigns.files.dates import DateOrder
from rules.imports import name_key

_SYNONYMS = (("exp", "xp", "experience"), ("gold", "gp", "gold pieces"))


class Role(StrEnum):
    HOLDER = "holder"
    CHARACTER = "character"  # beside a column of players
    DATE = "date"
    AMOUNT = "amount"
    GAINED = "gained"
    SPENT = "spent"
    BALANCE = "balance"
    NOTE = "note"
    CURRENCY = "currency"
    DIRECTION = "direction"  # "earned" or "spent", beside amounts that have no sign
    PLAYER = "player"  # a grid's column: amounts for the holder whom its header names
    DATED = "dated"  # amounts on the date that its header gives
    TOTAL = "total"  # points that other columns already count
    IGNORE = "ignore"


# The columns that may take their sign from a column of kinds.
AMOUNTS = frozenset({Role.AMOUNT, Role.PLAYER, Role.DATED})
CHANGES = AMOUNTS | {Role.GAINED, Role.SPENT}
FIGURES = CHANGES | {Role.BALANCE}


class RowRole(StrEnum):
    POINTS = "points"
    TOTALS = "totals"
    IGNORE = "ignore"


class KindMeaning(StrEnum):
    """What a word in a column of kinds does with the amount beside it."""

    ADD = "add"
    SUBTRACT = "subtract"
    IGNORE = "ignore"


class Several(StrEnum):
    """What a cell such as `Ana & Bo` means."""

    EACH = "each"
    SPLIT = "split"
    ONE = "one"


class OnOverlap(StrEnum):
    """What to do with the lines that an earlier import already brought."""

    SKIP = "skip"
    REPEAT = "repeat"


class Trust(StrEnum):
    ROWS = "rows"
    STATED = "stated"


@dataclass(frozen=True, kw_only=True)
class Choices:
    """A column is given by its header or by its index from 0, a currency by its name or slug."""

    currencies: Mapping[str, str]  # names by slug
    unused: frozenset[str] = frozenset()  # of those, the retired and the switched off
    currency: str = ""
    holder: str = ""
    roles: Mapping[str | int, Role] = field(default_factory=dict)
    column_currencies: Mapping[str | int, str] = field(default_factory=dict)
    date_order: DateOrder | None = None
    year: int | None = None
    point: Point | None = None
    trust: Trust | None = None
    rows: Mapping[int, RowRole] = field(default_factory=dict)
    kinds: Mapping[str, KindMeaning] = field(default_factory=dict)
    several: Several | None = None
    players: frozenset[str] = frozenset()  # as `name_key` gives them, like `characters`
    characters: frozenset[str] = frozenset()
    character_currencies: frozenset[str] = frozenset()
    party_currencies: Mapping[str, str] = field(default_factory=dict)  # by what each divides into
    single_currencies: frozenset[str] = frozenset()  # one is held or not, as Inspiration is

    def knows(self, name: str) -> bool:
        key = name_key(name)
        return key in self.players or key in self.characters

    def slug(self, currency: str) -> str:
        """The slug of the currency so named, or "" if the campaign has none."""
        return self._slugs.get(words(currency), "")

    def meant_by(self, header: str) -> str:
        """As `slug`. But where the table plays with XP, a column of EXP is that, and GP is Gold."""
        synonyms = next((each for each in _SYNONYMS if words(header) in each), ())
        slugs = filter(None, map(self.slug, (header, *synonyms)))
        return next((slug for slug in slugs if slug not in self.unused), self.slug(header))

    @cached_property
    def _slugs(self) -> dict[str, str]:
        named = {words(name): slug for slug, name in self.currencies.items()}
        slugs = {words(slug): slug for slug in self.currencies} | named
        if "exp" in slugs:
            return dict.fromkeys(("xp", "experience"), slugs["exp"]) | slugs
        return slugs
