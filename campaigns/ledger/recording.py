"""What every action shares: the lock, the permission check, the key and the one transaction."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace
from functools import update_wrapper
from typing import Any, Concatenate, Generic, ParamSpec
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from campaigns.ledger import arguments
from campaigns.ledger.ask import MAX_KEY, Ask
from campaigns.ledger.books import Books, lock
from campaigns.ledger.edits import Editable, Editables, merge
from campaigns.ledger.errors import KeyReused
from campaigns.models import Batch, Campaign, Event, Player, Record
from campaigns.models.compiled import Text
from campaigns.models.prepared import prepared
from rules.errors import BadInput, NotAllowed, Refusal
from rules.systems import System

P = ParamSpec("P")

# Given the ask and the action's first argument. Raises NotAllowed.
Permission = Callable[[Ask, Any], None]


class Archived(Refusal):
    code = "archived"


class SwitchedOff(Refusal):
    code = "switched_off"

    def __init__(self, what: object) -> None:
        super().__init__(f"This campaign does not use {what}. A GM can change that in Settings.")


@dataclass(frozen=True)
class Receipt:
    batch: Batch
    events: list[Event]
    is_repeat: bool = False

    @property
    def made(self) -> UUID:
        """The id of the row that the action returned."""
        if self.batch.outcome is None:
            raise LookupError(f"{self.batch.action} made nothing.")
        return self.batch.outcome


class Action(Generic[P]):
    """Written as `verb(books, …)` and called as `verb(ask, …)`."""

    def __init__(
        self,
        verb: Callable[Concatenate[Books, P], Record | None],
        permission: Permission,
        system: System | None,
        while_archived: bool,
        edits: Editables | None = None,
        name: str | None = None,
    ) -> None:
        update_wrapper(self, verb)
        # Batches and fingerprints hold it, so ours are spelled out. A script's need not be.
        self.name = name or verb.__name__
        self._verb = verb
        self._permission = permission
        self._system = system
        self._while_archived = while_archived
        self._edits = edits

    def __call__(self, ask: Ask, /, *args: P.args, **kwargs: P.kwargs) -> Receipt:
        if not (0 < len(ask.key) <= MAX_KEY and ask.key.isprintable()):
            raise BadInput(f"A request's key must have 1 to {MAX_KEY} printable characters.")
        fingerprint = arguments.fingerprint((self.name, args, sorted(kwargs.items())))
        with transaction.atomic():
            campaign = lock(ask.campaign)
            player, args, kwargs = arguments.reread(campaign, (ask.player, args, kwargs))
            ask = replace(ask, campaign=campaign, player=player)
            self.authorise(ask, *args)
            if earlier := _earlier(ask, fingerprint):
                return earlier
            self._check_campaign(ask)
            books = Books(ask, self.name, fingerprint)
            # After the key, since a repeat's first copy has itself changed what was shown.
            fields = self.editable(ask, *args) if ask.shown else []
            wanted = merge(fields, kwargs, ask.shown, ask.confirmed)
            if wanted is not None and (made := self._verb(books, *args, **wanted)):
                books.batch.outcome = made.pk
            books.close()
        return Receipt(books.batch, [draft.event for draft in books.drafts])

    def preview(self, ask: Ask, /, *args: P.args, **kwargs: P.kwargs) -> list[Event]:
        """The events that it would record. It takes no lock, so the verb must edit no row."""
        self.authorise(ask, *args)
        self._check_campaign(ask)
        books = Books(replace(ask, campaign=copy(ask.campaign)), self.name, "")
        self._verb(books, *args, **kwargs)
        return [draft.event for draft in books.drafts]

    def authorise(self, ask: Ask, *args: object) -> None:
        if ask.player and ask.player.retired_at:
            raise NotAllowed("You are retired from this campaign.")
        self._permission(ask, args[0] if args else None)

    def editable(self, ask: Ask, *args: object) -> list[Editable]:
        """The stored values that its keyword arguments replace."""
        return list(self._edits(ask, args[0] if args else None)) if self._edits else []

    def _check_campaign(self, ask: Ask) -> None:
        if ask.campaign.archived_at and not self._while_archived:
            raise Archived("This campaign is archived. Its owner can bring it back in Settings.")
        if self._system and not ask.campaign.uses(self._system):
            raise SwitchedOff(self._system.label)


def action(
    permission: Permission,
    system: System | None = None,
    *,
    name: str | None = None,
    while_archived: bool = False,
    edits: Editables | None = None,
) -> Callable[[Callable[Concatenate[Books, P], Record | None]], Action[P]]:
    return lambda verb: Action(verb, permission, system, while_archived, edits, name)


def saved_under(ask: Ask) -> Batch | None:
    if not ask.key.isprintable():
        return None
    return _used.first(Text(ask.key), ask.campaign, ask.player)


@prepared
def _used(key: Text, campaign: Campaign, actor: Player | None) -> QuerySet[Batch]:
    return Batch.objects.filter(key=key, campaign=campaign, actor=actor)


def _earlier(ask: Ask, fingerprint: str) -> Receipt | None:
    if (batch := saved_under(ask)) is None:
        return None
    if batch.fingerprint != fingerprint:
        raise KeyReused
    return Receipt(batch, list(batch.events.order_by("number")), is_repeat=True)
