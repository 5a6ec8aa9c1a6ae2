"""Checks that many actions make before they write."""

from campaigns.ledger.books import Books
from campaigns.ledger.recording import SwitchedOff
from campaigns.models import Account, AnyHolder, Currency, Moment, Session, SharedHolder, player_of
from campaigns.models.currencies import Line
from rules.errors import Refusal
from rules.systems import System


class NoSession(Refusal):
    code = "no_session"

    def __init__(self) -> None:
        super().__init__("No session is on. That has to wait until the GM starts one.")


class Retired(Refusal):
    code = "retired"

    def __init__(self, what: object) -> None:
        super().__init__(f"{what} is retired.")


def tonight(books: Books) -> Session:
    if books.session is None:
        raise NoSession
    return books.session


def not_retired(holder: AnyHolder) -> None:
    for each in () if isinstance(holder, SharedHolder) else (holder, player_of(holder)):
        if each.retired_at:
            raise Retired(each)


def in_use(line: Line | Moment) -> None:
    if line.retired:
        raise Retired(f"“{line}”")


def switched_on(books: Books, system: System, *or_else: System) -> None:
    if not books.campaign.uses(system, *or_else):
        raise SwitchedOff(system.label)


def purse_in_play(books: Books, holder: AnyHolder, currency: Currency) -> Account:
    not_retired(holder)
    if not currency.is_used_in(books.campaign):
        raise SwitchedOff(currency)
    return books.purse(holder, currency)
