"""Restoring an archive as a new campaign. It is read and checked before any lock is taken."""

import pickle
from collections.abc import Callable, Iterator
from functools import lru_cache
from io import SEEK_END
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any
from uuid import UUID, uuid4

from django.db import (
    DEFAULT_DB_ALIAS,
    DataError,
    IntegrityError,
    connection,
    connections,
    transaction,
)
from django.utils import timezone

from campaigns import progress
from campaigns.actions import clock
from campaigns.actions.campaigns import require_room
from campaigns.actions.restored import check_rules
from campaigns.files.archive import details, layout, lines, values
from campaigns.files.archive.layout import Field, Table
from campaigns.files.archive.lines import Damaged, TooNew
from campaigns.ledger import one_writer
from campaigns.ledger import restore as ledger
from campaigns.models import Campaign, Draw, Event, Person, Player, Proposal, SpecialCard
from campaigns.queries.house_rules import rules_of
from rules import keys, names
from rules.currency_limits import check_currencies, check_moments
from rules.errors import BadInput
from rules.house_rules import BUILT_IN

_CHUNK = 2000
_ABSENT = object()
# The last three are what a value of the wrong shape raises as it is taken apart.
_FAULTS = (ValueError, BadInput, TypeError, KeyError, RecursionError)
# What has to be seen beside the rest of its row, by the column that is blamed.
_IN_CONTEXT: dict[Table, dict[str, Callable[[dict[str, Any]], None]]] = {
    Event: {"details": details.check_event},
    Proposal: {"kind": details.check_subjects, "choices": details.check_choices},
    Draw: {"colour": details.check_colour},
    SpecialCard: {"colour": details.check_colour},
}


def restore(file: IO[bytes], *, owner: Person | None = None, id: UUID | None = None) -> Campaign:
    """All or nothing. `owner` takes the owner's seat; every other seat is unclaimed."""
    if owner:
        require_room(owner)
    id = id or uuid4()
    ids, count = _new_ids(file, id)
    with TemporaryFile() as staged:
        rows = progress.through(lines.rows(file), "Checking the archive", count)
        for chunk in _chunks(rows, ids, id):
            pickle.dump(chunk, staged)
        try:
            return _store(id, staged, owner)
        except (IntegrityError, DataError) as error:
            raise Damaged(f"its rows disagree ({str(error).splitlines()[0][:200]}).") from None
        except BadInput as fault:
            raise Damaged(str(fault)) from None


def _store(id: UUID, staged: IO[bytes], owner: Person | None) -> Campaign:
    """Where every other writer would wait meanwhile, the books are first proved elsewhere."""
    progress.say("Adding up the archive's books")
    # Within a caller's transaction, they are waiting already.
    if not one_writer.applies() or connection.in_atomic_block:
        with transaction.atomic():
            return _settle_in(_proved(id, staged), owner)
    with TemporaryDirectory(prefix="boonkeeper-") as folder:
        spare = Path(folder, "spare.sqlite3")
        with one_writer.spare_database(spare):
            _proved(id, staged)
        progress.say("Saving the campaign")
        with ledger.copying(spare, layout.tables().values()):
            return _settle_in(Campaign.objects.get(pk=id), owner)


def _new_ids(file: IO[bytes], campaign: UUID) -> tuple[values.Ids, int]:
    """With the count of lines. A pass of its own, since a row may name one that comes after it."""
    ids, number, run = values.Ids(), 0, uuid4().hex[:6]
    for number, table, row in lines.rows(file):
        if "id" in layout.columns(table):
            # Rising ids go in at one spot of each index, which is faster. The rest is random.
            new = UUID(f"{run}{number:06x}{uuid4().hex[12:]}")
            try:
                ids.add(table, row.get("id"), campaign if table is Campaign else new)
            except ValueError as fault:
                raise Damaged(f"{layout.name_of(table)}.id: {fault}.", number) from None
    if ids.count(Campaign) != 1:
        raise Damaged("it must hold exactly one campaign.")
    return ids, number


def _chunks(
    every_row: Iterator[lines.Row], ids: values.Ids, campaign: UUID
) -> Iterator[ledger.Chunk]:
    readers = {table: _row_reader(table, ids, campaign) for table in layout.tables().values()}
    for table, rows in groupby(every_row, itemgetter(1)):
        while chunk := [readers[table](number, row) for number, _, row in islice(rows, _CHUNK)]:
            yield table, chunk


def _unstaged(staged: IO[bytes]) -> Iterator[ledger.Chunk]:
    end = staged.seek(0, SEEK_END)
    staged.seek(0)
    while staged.tell() < end:
        yield pickle.load(staged)


def _row_reader(
    table: Table, ids: values.Ids, campaign: UUID
) -> Callable[[int, dict[str, Any]], list[Any]]:
    known = layout.columns(table).keys()
    readers = [(each.attname, _reader(each, ids, campaign)) for each in ledger.fields_of(table)]

    def read(number: int, row: dict[str, Any]) -> list[Any]:
        if unknown := row.keys() - known:
            raise TooNew(f"a column called {layout.name_of(table)}.{min(unknown)!a}")
        stored = []
        for name, reader in readers:
            try:
                stored.append(reader(row.get(name, _ABSENT)))
            except _FAULTS as fault:
                raise _damage(table, name, fault, number) from None
        for name, check in _IN_CONTEXT.get(table, {}).items():
            try:
                check(row)
            except _FAULTS as fault:
                raise _damage(table, name, fault, number) from None
        return stored

    return read


def _damage(table: Table, column: str, fault: Exception, line: int) -> Damaged:
    is_worded = type(fault) is ValueError or isinstance(fault, BadInput)
    problem = str(fault)[:200].rstrip(".") if is_worded else "it is misshapen"
    return Damaged(f"{layout.name_of(table)}.{column}: {problem}.", line)


def _reader(column: Field, ids: values.Ids, campaign: UUID) -> Callable[[Any], Any]:
    """From an archive's value to the database's. A column added since takes its default."""
    database = connections[DEFAULT_DB_ALIAS]

    def read(value: Any) -> Any:
        if column.name == "campaign":
            value = campaign
        elif value is _ABSENT and (column.has_default() or column.blank):
            value = column.get_default()
        else:
            value = values.read(column, None if value is _ABSENT else value, ids)
        return column.get_db_prep_save(value, database)

    # History names the same few players, labels and days over and over.
    is_cached = not (column.get_internal_type() == "JSONField" or callable(column.default))
    return lru_cache(1024, typed=True)(read) if is_cached else read


def _proved(id: UUID, staged: IO[bytes]) -> Campaign:
    campaign = ledger.restore(id, _unstaged(staged))
    check_rules(campaign)
    details.check_across(campaign)
    currencies = rules_of(campaign).currencies
    with keys.at("moments"):
        check_moments([moment.rule for moment in campaign.moments.all()])
    with keys.at("currencies"):
        check_currencies(currencies)
    if missing := set(BUILT_IN) - {currency.slug for currency in currencies}:
        raise BadInput(f"it lacks the currency {min(missing)}.")
    return campaign


def _settle_in(campaign: Campaign, owner: Person | None) -> Campaign:
    seats = campaign.players.seated().filter(is_guest=False)
    if not seats.filter(role=Player.Role.OWNER).update(person=owner):
        raise BadInput("it has no owner.")
    clock.resume(campaign, timezone.now())
    campaign.name = _free_name(names.name(campaign.name, "The campaign's name"), campaign)
    campaign.save(update_fields=["name"])
    return campaign


def _free_name(name: str, campaign: Campaign) -> str:
    """Commands find a campaign by name, so a copy must not take its original's."""
    others = Campaign.objects.exclude(pk=campaign.pk).values_list("name", flat=True)
    taken = set(map(names.key, others))
    return names.numbered(name, lambda each: names.key(each) in taken)
