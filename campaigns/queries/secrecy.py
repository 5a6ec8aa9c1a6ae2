"""The one rule for a secret currency: only the GMs and whoever runs tonight's session see it.

It is applied on reading, so making a currency secret also hides its past. An event that moves
open points too, as a payout does, stays in sight without its secret entries.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from uuid import UUID

from django.db.models import BooleanField, Exists, ExpressionWrapper, OuterRef, Q, QuerySet

from campaigns.models import (
    Account,
    AwardReason,
    Campaign,
    Currency,
    Entry,
    Event,
    Player,
    Record,
    Session,
    SpendOption,
)
from campaigns.models.prepared import prepared
from campaigns.queries import movements


def _is_kept_from(reader: Player | None) -> Q:
    """With no reader: the whole table."""
    if reader is None:
        return Q()
    as_gm = Player.objects.filter(pk=reader.pk).exclude(role=Player.Role.PLAYER)
    tonight = Session.objects.filter(gm=reader, gm_stepped_down=False, status=Session.Status.OPEN)
    return Q(~Exists(as_gm), ~Exists(tonight))


@prepared
def _hidden(campaign: Campaign, reader: Player | None) -> QuerySet[Currency, UUID]:
    hidden = campaign.currencies.filter(_is_kept_from(reader), secret=True)
    return hidden.order_by().values_list("pk", flat=True)


def hidden_from(campaign: Campaign, reader: Player | None) -> set[UUID]:
    """The ids of the currencies that this player may not see. With no player: the whole table."""
    return set(_hidden(campaign, reader))


def hidden_among(currencies: Iterable[Currency], reader: Player) -> set[UUID]:
    """As `hidden_from`, but with no query unless one of these is secret."""
    is_any_secret = any(currency.secret for currency in currencies)
    return hidden_from(reader.campaign, reader) if is_any_secret else set()


def hides(row: Record, reader: Player) -> bool:
    """Whether it is a currency that they may not see, or a line of one."""
    currency = row.currency if isinstance(row, AwardReason | SpendOption) else row
    return isinstance(currency, Currency) and currency.pk in hidden_among([currency], reader)


def hidden_accounts(accounts: Iterable[Account], actor: Player | None) -> set[Account]:
    """Those that count what is secret from whoever acts. The host, who is no player, sees all."""
    shared = [account for account in accounts if account.sharedholder_id]
    counted = ((account, account.currency or account.option) for account in shared)
    return {account for account, line in counted if actor and line and hides(line, actor)}


def screened(events: QuerySet[Event], reader: Player | None) -> QuerySet[Event]:
    """Without those that are wholly secret. One that is partly so is marked, for `veil`."""
    entries = Entry.objects.filter(event=OuterRef("pk"))
    is_secret = Exists(Currency.objects.filter(pk=OuterRef("currency"), secret=True))
    moves_open = Exists(entries.filter(account__currency__secret=False))
    moves_secret = Exists(entries.filter(account__currency__secret=True))
    is_kept = _is_kept_from(reader)
    is_veiled = Q(moves_secret | is_secret) & is_kept
    return events.exclude(Q(is_secret, ~moves_open) & is_kept).annotate(
        is_veiled=ExpressionWrapper(is_veiled, BooleanField())
    )


def is_veiled(event: Event) -> bool:
    return bool(getattr(event, "is_veiled", False))


def veil(events: Collection[Event]) -> None:
    """Words afresh the summary of each that `screened` marked, from its open entries alone."""
    if veiled := [event for event in events if is_veiled(event)]:
        shown = defaultdict(list)
        for entry in _open_entries([event.pk for event in veiled]):
            shown[entry.event_id].append(entry)
        for event in veiled:
            event.summary = movements.in_words(shown[event.pk], about=event)


def entries_of(event: Event) -> list[Entry]:
    """Those that its reader may see. It expects them to be prefetched, with their currencies."""
    entries = list(event.entries.all())
    return [entry for entry in entries if _is_open(entry)] if is_veiled(event) else entries


def _is_open(entry: Entry) -> bool:
    currency = entry.account.currency
    return currency is not None and not currency.secret


@prepared
def _open_entries(events: list[UUID]) -> QuerySet[Entry]:
    entries = Entry.objects.filter(event__in=events, account__currency__secret=False)
    owners = (f"account__{name}" for name in ("currency", "player", "character", "sharedholder"))
    return entries.select_related(*owners).order_by("pk")
