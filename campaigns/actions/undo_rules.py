"""What each system tells the one undo. Nothing else in it knows of any game."""

from campaigns.actions import proposals, story_undoing
from campaigns.models import Account, Attendance, Deck, Trait
from campaigns.queries import blows, confidence, decks, figures, pool, uses
from campaigns.queries.uses import Use, became

# What must go with the making of a thing.
USES = [
    *uses.USES,
    *story_undoing.USES,
    Use(Trait, became("retired_at", None), blows.struck_with),
    Use(Deck, became("status", Deck.Status.IN_USE), decks.drawn_from),
    Use(Deck, became("status", Deck.Status.PUT_AWAY), decks.successors),
    Use(Attendance, became("status", Attendance.Status.PRESENT), pool.played_by),
]

# How an account that is no plain count is put to the table.
READINGS = figures.READINGS | {Account.Kind.CONFIDENCE: confidence.reading}

# Each may cancel a request that an undo has left waiting again.
AFTER_REOPENING = [proposals.cancel_if_nobody_to_help, story_undoing.cancel_if_overtaken]
