"""Who is paid for the Fate cards that the GM never played, and what a sheet shows of it."""

from dataclasses import dataclass, replace

from campaigns.models import Character, Event, Player, Session
from campaigns.queries.snapshots import Snapshot
from campaigns.systems.fate_deck.queries import piles as queries
from rules import fate_deck
from rules.words import figure, listed

FIELD = "unused_cards"
LABEL = "Fate cards never played"
# An undo by either of these is part of changing the whole sheet, not a word about one character.
_WHOLE_SHEET = ("post_sheet", "undo_sheet")


@dataclass(frozen=True)
class Payees:
    characters: list[Character]
    # Their payout was undone by hand, and no amendment brings it back.
    undone: list[Character]
    without_a_character: list[Player]


def payees(session: Session) -> Payees:
    lines = queries.payout_lines(session)
    present = queries.present_at_the_end(session)
    paid = {line.character_id for line in lines}
    playing = [
        row.character
        for row in present
        if row.character and (row.character.pk in paid or not row.player.retired_at)
    ]
    taken_back = _undone_by_hand(session) if any(line.details["cards"] for line in lines) else []
    undone = {line.character_id for line in taken_back}
    return Payees(
        [character for character in playing if character.pk not in undone],
        [character for character in playing if character.pk in undone],
        [row.player for row in present if not (row.character or row.player.retired_at)],
    )


def worth_of_a_card(session: Session) -> int:
    mark = queries.payout_mark(session.campaign)
    return fate_deck.payout(1) * mark.low if mark else 0


def add_to(snapshot: Snapshot, session: Session) -> Snapshot:
    """With the count and what it pays, if unused cards pay anything in this campaign."""
    if not (worth := worth_of_a_card(session)):
        return snapshot
    pays = f"worth {figure(worth)} to {listed(payees(session).characters, most=40) or 'nobody'}"
    return replace(
        snapshot,
        values=snapshot.values | {FIELD: queries.unused_count(session)},
        terms=snapshot.terms | {FIELD: ("An unused Fate card", pays)},
        labels=snapshot.labels | {FIELD: LABEL},
    )


def _undone_by_hand(session: Session) -> list[Event]:
    lines = queries.every_payout_line(session).select_related("reversal__batch")
    latest = {line.character_id: line for line in lines}
    return [
        line
        for line in latest.values()
        if line.is_reversed and line.reversal.batch.action not in _WHOLE_SHEET
    ]
