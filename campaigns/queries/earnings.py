"""Which of a purse's movements count as earned, and which as spent."""

from campaigns.ledger import events

BY_THE_RULES = frozenset({events.REFILL, events.LAPSE, events.MOMENT_MARK})
# These come by the rules or by bookkeeping, and not by anything that a player did.
UPKEEP = frozenset(
    {
        events.OPENING,
        events.STARTING,
        *BY_THE_RULES,
        events.IMPORT_LINE,
        events.IMPORT_UNDO,
        events.SEAT_MERGE,
        events.TRAIT_ADD,
        events.TRAIT_EDIT,
    }
)
_AWARDS = frozenset({events.AWARD, events.SHEET_LINE, events.SHEET_EXTRA, events.CORRECTION})


def earned(action: str, amount: int) -> int:
    """A penalty is less earned, and not more spent."""
    return amount if action in _AWARDS or (amount > 0 and action not in UPKEEP) else 0


def spent(action: str, amount: int) -> int:
    return -amount if amount < 0 and action not in _AWARDS and action not in UPKEEP else 0
