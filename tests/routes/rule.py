"""Who may open each route: `RULES = {name: Rule(…)}`, here or in a system's `routes.py`."""

from collections.abc import Callable
from dataclasses import dataclass

ANYONE = {"stranger", "outsider", "other", "player", "gm", "owner"}
SIGNED_IN = ANYONE - {"stranger"}
MEMBERS = SIGNED_IN - {"outsider"}
SELF = MEMBERS - {"other"}
GMS = {"gm", "owner"}
OWNER = {"owner"}


@dataclass(frozen=True)
class Rule:
    """`arguments(table)` arranges what the route needs, and returns its URL's arguments.

    The campaign's id is left out. "player" is `table.mara`, so whatever belongs to someone
    should be hers; "other" is `table.jun`. A session is on, at `table.session`.
    """

    allowed: set[str]
    arguments: Callable = lambda table: ()
