"""Many events of one entry each, written without building a model for any of them."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import islice
from typing import Any, NamedTuple
from uuid import UUID, uuid4

from django.db import connection, models

from campaigns.ledger import one_writer
from campaigns.ledger.books import Books
from campaigns.ledger.kinds import EventKind
from campaigns.models import Account, Entry, Event, Note
from rules.words import moved

_CHUNK = 2000
_EVENT = ("id", "number", "label", "summary", "day", "reverses")
_SUBJECTS = ("player", "character", "sharedholder", "currency")
_ENTRY = ("event", "account", "position", "amount", "balance_after")
_NOTE = ("event", "text")


class Posting(NamedTuple):
    """`account` is a purse that the books track. `label` and `note` are within their limits."""

    account: Account
    amount: int
    label: str
    day: date
    note: str = ""
    reverses: UUID | None = None


def post(books: Books, action: str, postings: Iterable[Posting], **fields: Any) -> None:
    """Like `Draft.force` for each, but stored at once and left out of the receipt.

    `fields` are those of `Event` that all share. The batch and any new account are stored later,
    when the books close: both databases check foreign keys only at the commit.
    """
    if isinstance(action, EventKind):
        fields.setdefault("is_private", action.is_private(None))
    shared = Event(
        campaign=books.campaign, batch=books.batch, action=str(action), at=books.now, **fields
    )
    one_writer.make_room()
    remaining = iter(postings)
    while chunk := list(islice(remaining, _CHUNK)):
        _store(books, shared, chunk)


def _store(books: Books, shared: Event, postings: list[Posting]) -> None:
    events, entries, notes = [], [], []
    subjects = {account: _subjects(account) for account in {each.account for each in postings}}
    counted = {account: account.what for account in subjects}
    # Ids that begin alike land together in each index. Ninety random bits still follow.
    prefix = uuid4().hex[:8]
    for account, amount, label, day, note, reverses in postings:
        books.campaign.last_event = number = books.campaign.last_event + 1
        summary = f"{moved(account.balance, account.balance + amount)} {counted[account]}"
        account.balance += amount
        account.entry_count += 1
        event = prefix + uuid4().hex[8:]
        events.append((event, number, label, summary, str(day), _key(reverses), *subjects[account]))
        entries.append((event, account.id.hex, account.entry_count, amount, account.balance))
        if note:
            notes.append((event, note))
    _insert(shared, _EVENT + _SUBJECTS, events)
    _insert(Entry(), _ENTRY, entries)
    _insert(Note(), _NOTE, notes)


def _subjects(purse: Account) -> tuple[str | None, ...]:
    player = purse.character.player_id if purse.character else purse.player_id
    return (
        _key(player),
        _key(purse.character_id),
        _key(purse.sharedholder_id),
        _key(purse.currency_id),
    )


def _key(pk: UUID | None) -> str | None:
    return pk.hex if pk else None


def _insert(shared: models.Model, varying: Sequence[str], rows: Sequence[tuple[Any, ...]]) -> None:
    """Each row gives the `varying` fields, and `shared` gives the rest."""
    meta, quote = shared._meta, connection.ops.quote_name
    fields = {field.name: field for field in meta.concrete_fields if field is not meta.auto_field}
    columns = [fields.pop(name) for name in varying] + list(fields.values())
    rest = tuple(
        f.get_db_prep_save(f.value_from_object(shared), connection) for f in fields.values()
    )
    names = ", ".join(quote(str(field.column)) for field in columns)
    places = ", ".join(["%s"] * len(columns))
    with connection.cursor() as cursor:
        statement = f"INSERT INTO {quote(meta.db_table)} ({names}) VALUES ({places})"
        cursor.executemany(statement, [row + rest for row in rows])
