"""Who may open each route: `RULES = {name: Rule(…)}`, here or in a system's `routes.py`."""

from collections.abc import Callable
from dataclasses import dataclass

ANYONE = {"stranger", "outsider", "other", "player", "gm", "owner"}
SIGNED_IN = ANYONE - {"stranger"}
MEMBERS = SIGNED_IN - {"outsider"}
SELF = MEMBERS - {"other"}
GMS = {"gm", "owner"}
OWNER = {"owner"}

ONLY_A_GM = r"Only a GM can do that\."
ONLY_ITS_GM = r"Only the GM of Session 1 can do that\."
ONLY_THE_GUIDE = r"Only the Storyguide of .+ or a GM can do that\."
ONLY_THE_HOST = r"That is for this server's host\."
NOT_THEIRS_TO_UNDO = r"Only a GM can undo someone else's action\."
_USUAL_REASONS = [
    (SELF, r"You cannot act for (Mara|Ysolde)\. A GM can\."),
    (GMS, ONLY_A_GM),
    (OWNER, r"Only the campaign's owner can do that\."),
]


@dataclass(frozen=True)
class Rule:
    """`arguments(table)` arranges what the route needs, and returns its URL's arguments.

    The campaign's id is left out. "player" is `table.mara`, so whatever belongs to someone
    should be hers; "other" is `table.jun`. A session is on, at `table.session`.
    `because` matches the words of the 403 that the others get, where those are not the usual.
    """

    allowed: set[str]
    arguments: Callable = lambda table: ()
    because: str = ""

    @property
    def reason(self):
        usual = (words for who, words in _USUAL_REASONS if who == self.allowed)
        return self.because or next(usual, "Give this rule a `because`.")
