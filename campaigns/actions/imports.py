"""An old ledger, in and out again as one. Its lines rest on one event, the heading."""

from collections.abc import Collection
from uuid import UUID

from campaigns.actions import access, characters, corrections, guards, seats
from campaigns.ledger import bulk
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.errors import AlreadyDone, CannotUndo
from campaigns.ledger.events import IMPORT, IMPORT_LINE, IMPORT_UNDO, SEAT_RETIRE
from campaigns.ledger.recording import action
from campaigns.models import Account, Campaign, Event, Holder, Player, SharedHolder
from campaigns.queries import imports
from campaigns.queries.imports import Match, NewCharacter, NewPlayer, Spelling
from rules import names
from rules.imports import Line
from rules.words import counted

LABEL = "Imported"


@action(access.gm, name="import_ledger")
def import_ledger(
    books: Books,
    *,
    source: str,
    digest: str,
    lines: list[Line],
    matches: dict[Spelling, Match],
    as_written: str = "",
) -> Event:
    """`source` names the file. `matches` says who each of its names is.

    `as_written` knows the file again even if its dates are then read the other way round.
    """
    require_new(books.campaign, digest, as_written)
    heading = books.record(
        IMPORT,
        "Imported a ledger",
        summary=counted(len(lines), "line"),
        note=source,
        once=imports.once_key(digest),
    )
    if as_written:
        heading.event.details["as_written"] = as_written
    holders = _admit(books, heading, dict.fromkeys(matches.values()))
    books.load(holders.values())
    currencies = {currency.slug: currency for currency in books.campaign.currencies.all()}

    def purse(name: str, slug: str) -> Account:
        owner = imports.owner_of(name, currencies[slug], matches)
        holder = owner if isinstance(owner, SharedHolder) else holders[owner]
        return books.purse(holder, currencies[slug])

    purses = {each: purse(*each) for each in {(line.holder, line.currency) for line in lines}}
    postings = (
        bulk.Posting(purses[name, slug], amount, LABEL, day or books.today, names.note(note))
        for _, name, slug, amount, day, note in lines
    )
    bulk.post(books, IMPORT_LINE, postings, rests_on_id=heading.event.pk)
    return heading.event


def require_new(campaign: Campaign, digest: str, as_written: str = "") -> None:
    if earlier := imports.standing(campaign, digest) or imports.written_alike(campaign, as_written):
        raise already_imported(earlier)


def already_imported(earlier: Event) -> AlreadyDone:
    return AlreadyDone(
        f"These figures were already imported, on {earlier.day.day} {earlier.day:%B %Y}. "
        "To import them again, undo that first."
    )


def _admit(books: Books, heading: Draft, matches: Collection[Match]) -> dict[Match, Holder]:
    """Seats the new players and makes the new characters."""
    new = [each for each in matches if isinstance(each, NewPlayer)]
    seated = dict(zip(new, seats.seat(books, [each.name for each in new]), strict=True))
    heading.event.details["seated"] = [str(player.pk) for player in seated.values()]
    holders: dict[Match, Holder] = {}
    for match in matches:
        if isinstance(match, NewCharacter):
            player = match.player if isinstance(match.player, Player) else seated[match.player]
            holders[match] = characters.make(books, heading, player, match.name)
        elif isinstance(match, NewPlayer):
            holders[match] = seated[match]
        else:
            guards.not_retired(match)
            holders[match] = match
    return holders


@action(access.gm, name="undo_import")
def undo_import(books: Books, heading: Event, reason: str = "") -> None:
    """What undoing the heading and its lines one by one would do, but in bulk."""
    if heading.action != IMPORT:
        raise CannotUndo(f"“{heading}” is not an import.")
    if heading.is_reversed:
        raise CannotUndo("That has already been undone.")
    gains = {books.track(purse): gain for purse, gain in imports.gains(heading).items()}
    chosen = corrections.choose(books, [heading], in_bulk=gains)
    # Whatever spent the imported points goes first, so that no statement dips below zero.
    corrections.carry_out(books, [event for event in chosen if event != heading], reason)
    _reverse_lines(books, heading, {purse.pk: purse for purse in gains})
    corrections.carry_out(books, [heading], reason)
    for player in imports.unused_seats(heading):
        retired = books.record(SEAT_RETIRE, "Left with the import", about=player)
        retired.change(player, retired_at=books.now)


def _reverse_lines(books: Books, heading: Event, purses: dict[UUID, Account]) -> None:
    lines = imports.standing_lines(heading)
    newest_first = lines.order_by("-event__number").values_list("event", "account", "amount")
    postings = (
        bulk.Posting(purses[account], -amount, f"Undone: {LABEL}", books.today, reverses=event)
        for event, account, amount in newest_first
    )
    bulk.post(books, IMPORT_UNDO, postings)
