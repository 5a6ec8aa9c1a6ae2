"""What a game system draws, and the places that the pages keep for it."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum

from django.template import Context, Template


class Place(StrEnum):
    """Each is a `{% panels "its-value" %}` in some page.

    A panel can read `campaign`, `viewer` and whatever the comment above its place names.
    """

    NAVIGATION = "navigation"

    # `player`, and `character` if they have one in play.
    HOME_TOP = "home-top"
    HOME = "home"
    # Rows of links in a GM's list of chores, until the campaign has been played.
    HOME_GM_LINKS = "home-gm-links"
    # On the card of `character`. Only the first caption is drawn.
    HOME_CHARACTER_CAPTION = "home-character-caption"
    HOME_CHARACTER_ROWS = "home-character-rows"

    # `session` and `attendances`. Each is a tab: before the currencies, after them, and last.
    TABLE_TOP = "table-top"
    TABLE = "table"
    TABLE_SIDE = "table-side"
    # The same, but a TV has no `viewer`, and only the styles in `static/tv/`. The first is a card
    # among the pools. The second is a column of its own.
    TV = "tv"
    TV_COLUMN = "tv-column"
    # Big buttons for what the dice showed. On home they are for `player` and `roller`.
    TILES = "tiles"

    # Sent in place of the whole page after a routine event. Each replaces the element with its id.
    # One that has the `id` of a tab also brings that tab's `attention` up to date.
    HOME_LIVE = "home-live"
    TABLE_LIVE = "table-live"

    # `character`. Above the traits, below them, and beside them.
    CHARACTER_TOP = "character-top"
    CHARACTER = "character"
    CHARACTER_SIDE = "character-side"
    # `character`, `trait` and `rating`: in and under its row on the sheet, then on its own page.
    TRAIT_ROW = "trait-row"
    UNDER_TRAIT = "under-trait"
    TRAIT_FIGURE = "trait-figure"
    TRAIT_SOURCES = "trait-sources"
    TRAIT_BUTTONS = "trait-buttons"

    # `purse`. The first card stands in for the plain one.
    PURSE_CARD = "purse-card"
    PURSE = "purse"
    # `purse` and `option`. The first stands in for the plain Use button.
    USE_BANKED = "use-banked"
    # `currency` and `holder`. This and the two above may be drawn inside `{% remembered %}`.
    SHARING = "sharing"

    # `proposal`, of a kind that the core does not draw: an offer, a call for help or awards.
    REQUEST = "request"
    # `event`, in History and in the Table's feed.
    EVENT_BUTTONS = "event-buttons"
    # Rows of links, for `session`. `runs_it` says whether the viewer does.
    SESSION_LINKS = "session-links"
    # `member`, after their character's name.
    PARTY_MEMBER = "party-member"
    PARTY_BUTTONS = "party-buttons"

    # Cards beside the sessions, on “The campaign so far”.
    CHRONICLE = "chronicle"

    # `handout` and `character`.
    PRINTED_CHARACTER = "printed-character"
    # `rating`, which is None on a line left blank.
    PRINTED_TRAIT = "printed-trait"

    SETTINGS_LINKS = "settings-links"
    # `section`. These are drawn under the system's own name.
    RULINGS = "rulings"
    RULES = "rules"

    # Kept by the stories room. For `story` and `cast`, then for each `part`, then for `stories`.
    CAST_BUTTONS = "cast-buttons"
    UNDER_CAST = "under-cast"
    PART_CAPTION = "part-caption"
    PART_ROW = "part-row"
    PART_BUTTONS = "part-buttons"
    UNDER_OWN_STORIES = "under-own-stories"


_ON_THE_TABLE = (Place.TABLE_TOP, Place.TABLE, Place.TABLE_SIDE)


@dataclass(frozen=True)
class Panel:
    """A template, drawn as an include is. In one place, a lower `order` comes first.

    `when` and `context` are given the page's variables. The first says whether to draw the panel,
    and the second adds variables of its own.
    """

    place: Place
    template: str | Template
    order: int = 50
    _: KW_ONLY
    when: Callable[[Context], object] | None = None
    context: Callable[[Context], Mapping[str, object]] | None = None
    # For what outlasts the switch, such as a waiting request, or follows a currency's settings.
    even_while_off: bool = False
    id: str = ""
    title: str = ""
    # On the Table: why its tab should be looked at now, or "". It is given the panel's variables.
    attention: Callable[[Context], str] | None = None

    def __post_init__(self) -> None:
        if self.place in _ON_THE_TABLE and not (self.id and self.title):
            raise ValueError(f"A panel at {self.place} needs an id and a title.")
