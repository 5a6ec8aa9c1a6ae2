"""What the Fate cards left in the GM's hand pay, as part of a session's sheet."""

from typing import Any

from campaigns.actions import awards
from campaigns.ledger.books import Books
from campaigns.ledger.events import SHEET_EXTRA, SheetExtra
from campaigns.ledger.reversal import reverse
from campaigns.models import AwardReason, Character, Session
from campaigns.queries.sheets import Sheet
from campaigns.systems.fate_deck.queries import piles as queries
from campaigns.systems.fate_deck.queries.unused_cards import payees
from rules import fate_deck
from rules.errors import check_range
from rules.words import counted


def pay_unused(books: Books, sheet: Sheet, count: int | None) -> None:
    """Part of posting a sheet. It replaces only the lines that differ; None leaves them all."""
    session, check = sheet.occasion, queries.payout_mark(books.campaign)
    if count is None or check is None or not isinstance(session, Session):
        return
    check_range("The number of unused Fate cards", count, 0, fate_deck.MAX_UNUSED)
    due = _payout(session, count)
    posted = queries.payout_lines(session)
    kept = {line.once for line in posted if line.once in due and line.details["cards"] == count}
    record = queries.payout_key(session)
    if count != queries.unused_count(session):
        # The hand has moved and the count has not, so record it afresh to reckon on from here.
        kept.discard(record)
    elif record not in kept and (kept or (sheet.lines and not posted and not count)):
        # The record was undone. It stays so for as long as the count stays the same.
        due.pop(record, None)
    reverse(books, [line for line in posted if line.once not in kept], "The sheet was amended")
    books.load(filter(None, due.values()))
    for once, character in due.items():
        if once not in kept:
            _post(books, character, check, count, once=once, session=session)


def _payout(session: Session, count: int) -> dict[str, Character | None]:
    """By `once` key. The line for no character records the count, even one of 0 with cards held."""
    key = queries.payout_key(session)
    if not count:
        return {key: None} if queries.hand(session) else {}
    return {key: None} | {f"{key}:{each.pk}": each for each in payees(session).characters}


def _post(
    books: Books, character: Character | None, check: AwardReason, count: int, **fields: Any
) -> None:
    cards, checks = counted(count, "unused Fate card"), fate_deck.payout(count)
    if character is None:
        label = f"The GM ended with {cards}"
        books.record(SHEET_EXTRA, label, details=SheetExtra(cards=count), **fields)
        return
    amount = checks * check.low
    details = {"cards": count, "amount": amount}
    label = f"{check} × {checks}, for {cards}"
    awards.pay(
        books, character, check.currency, amount, SHEET_EXTRA, label, details=details, **fields
    )
