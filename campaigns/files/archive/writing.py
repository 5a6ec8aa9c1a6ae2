import gzip
import json
from collections.abc import Iterator
from typing import IO, Any, cast

from django.db.models import Q, QuerySet

from campaigns import progress
from campaigns.actions import access
from campaigns.files.archive import layout
from campaigns.ledger import changes, one_writer
from campaigns.ledger.ask import Ask
from campaigns.models import Batch, Campaign, Entry, Event, Note

_HISTORY = (Batch, Event, Entry, Note)
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=str).encode


def write(ask: Ask, file: IO[bytes]) -> None:
    """History never changes, so only the other tables are read at one moment."""
    access.gm(ask)
    _put(file, layout.HEADER)
    with one_writer.steady_view():
        campaign = Campaign.objects.get(pk=ask.campaign.pk)
        others = [table for table in layout.tables().values() if table not in _HISTORY]
        count = sum(_put_rows(file, layout.rows_of(table, campaign), campaign) for table in others)
        history = _history_so_far(campaign)
    count += sum(_put_rows(file, rows, campaign) for rows in history)
    _put(file, [layout.END, count])


def write_packed(ask: Ask, file: IO[bytes]) -> None:
    with gzip.GzipFile("", "wb", compresslevel=5, fileobj=file) as packed:
        write(ask, cast("IO[bytes]", packed))


def _history_so_far(campaign: Campaign) -> list[QuerySet[Any]]:
    batches, events, entries, notes = (layout.rows_of(table, campaign) for table in _HISTORY)
    last, seats = campaign.last_event, list(campaign.players.values_list("pk", flat=True))
    later = events.filter(number__gt=last).values("batch")
    return [
        batches.filter(Q(actor=None) | Q(actor__in=seats)).exclude(pk__in=later),
        events.filter(number__lte=last).order_by("number"),
        entries.filter(event__number__lte=last).order_by("pk"),
        notes.filter(event__number__lte=last),
    ]


def _put_rows(file: IO[bytes], rows: QuerySet[Any], campaign: Campaign) -> int:
    name, count = layout.name_of(rows.model), 0
    doing = f"Packing the {rows.model._meta.verbose_name_plural}"
    for row in progress.through(_plain(rows, campaign), doing, rows.count()):
        _put(file, [name, row])
        count += 1
    return count


def _plain(rows: QuerySet[Any], campaign: Campaign) -> Iterator[dict[str, Any]]:
    table: layout.Table = rows.model
    columns = layout.columns(table)
    redacted = changes.redactions(campaign.pk) if table is Event else {}
    for row in rows.values(*columns).iterator(2000):
        if table is Event and (kept := row["details"].get("changes")):
            row["details"]["changes"] = [e for e in kept if _travels(e, row["number"], redacted)]
        yield {k: v for k, v in row.items() if v is not None or columns[k].has_default()}


def _travels(kept: dict[str, Any], number: int, redacted: dict[str, int]) -> bool:
    """An edit must not carry along redacted words, or the secret of a column that is left out."""
    is_erased = changes.Change(**kept).is_redacted(number, redacted)
    return layout.edited_column(kept) is not None and not is_erased


def _put(file: IO[bytes], line: object) -> None:
    file.write(f"{_encode(line)}\n".encode())
