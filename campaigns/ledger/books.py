"""A campaign's books, open for one request under the campaign's lock."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.functional import cached_property

from campaigns.ledger import levels
from campaigns.ledger.ask import Ask
from campaigns.ledger.drafts import Draft
from campaigns.ledger.errors import AlreadyDone, WouldOwe
from campaigns.ledger.kinds import D, EventKind
from campaigns.ledger.signals import committed
from campaigns.models import (
    Account,
    AnyHolder,
    Batch,
    Campaign,
    Character,
    Currency,
    Entry,
    Event,
    Note,
    Owner,
    Player,
    Session,
    SharedHolder,
    SpendOption,
    typed_words,
)
from campaigns.models.ledger import MAX_LABEL, OWNER_FIELDS
from campaigns.models.prepared import prepared
from campaigns.models.sessions import on_now
from rules import names
from rules.errors import BadInput, Question

_Slot = tuple[UUID, str, UUID | None]


def lock(campaign: Campaign) -> Campaign:
    """Queues this transaction behind the campaign's other writers, and rereads the campaign.

    SQLite has no row locks, but there every transaction starts by taking the write lock.
    """
    (locked,) = _locked(campaign.pk)
    return locked


@prepared
def _locked(campaign: UUID) -> QuerySet[Campaign]:
    return Campaign.objects.select_for_update().filter(pk=campaign).order_by()


@prepared
def _accounts_of(kind: str, owners: list[UUID]) -> QuerySet[Account]:
    return Account.objects.filter(**{f"{kind}__in": owners})


def announce(campaign: Campaign) -> None:
    """Raises a locked campaign's revision, which tells live pages to refresh."""
    campaign.revision += 1
    campaign.save(update_fields=["revision", "last_event"])
    transaction.on_commit(
        partial(committed.send, Campaign, campaign_id=campaign.pk, revision=campaign.revision)
    )


class Books:
    """Events wait in memory until `close`, so a query in between sees none of them."""

    def __init__(self, ask: Ask, action: str, fingerprint: str) -> None:
        self.ask = ask
        self.campaign = ask.campaign
        self.actor = ask.player
        self.now = ask.at or timezone.now()
        self.today = self.campaign.day_of(self.now)
        self.batch = Batch(
            campaign=self.campaign,
            actor=self.actor,
            outsider=ask.outsider,
            action=action,
            key=ask.key,
            fingerprint=fingerprint,
            at=self.now,
        )
        self.drafts: list[Draft] = []
        self._typed: set[str] = set()
        self._accounts: dict[_Slot, Account] = {}
        self._opened: dict[UUID, tuple[int, int, int | None]] = {}
        self._loaded: set[UUID] = set()

    @cached_property
    def session(self) -> Session | None:
        """The session that is on now."""
        return on_now(self.campaign)

    def load(self, owners: Iterable[Owner]) -> None:
        """Reads these owners' accounts together. Worth calling before a loop."""
        wanted: dict[str, list[UUID]] = defaultdict(list)
        for owner in owners:
            if owner.pk not in self._loaded:
                self._loaded.add(owner.pk)
                wanted[str(owner._meta.model_name)].append(owner.pk)
        for kind, ids in wanted.items():
            for account in _accounts_of(kind, ids):
                self.track(account)

    def track(self, account: Account) -> Account:
        """This request's one copy of an account that was read elsewhere."""
        owner = next(filter(None, (getattr(account, f"{name}_id") for name in OWNER_FIELDS)))
        slot = (owner, account.kind, account.currency_id or account.option_id)
        kept = self._accounts.setdefault(slot, account)
        self._opened.setdefault(kept.pk, (kept.balance, kept.entry_count, kept.ceiling))
        return kept

    def account(self, owner: Owner, kind: str, of: Currency | SpendOption | None = None) -> Account:
        """The owner's account of this kind. A new one is stored only if something is entered."""
        self.load([owner])
        links: dict[str, Any] = {str(owner._meta.model_name): owner}
        if of:
            links["currency" if isinstance(of, Currency) else "option"] = of
        account = self._accounts.get((owner.pk, kind, of.pk if of else None))
        if account is None:
            return self.track(Account(campaign=self.campaign, kind=kind, **links))
        for name, row in links.items():
            setattr(account, name, row)
        return account

    def purse(self, holder: AnyHolder, currency: Currency) -> Account:
        if not currency.is_held_by(holder):
            raise BadInput(f"{currency} is held by {currency.whose}, and {holder} is not one.")
        return self.account(holder, Account.Kind.CURRENCY, currency)

    def record(
        self,
        kind: EventKind[D],
        label: str,
        *,
        details: D | None = None,
        about: AnyHolder | None = None,
        note: str = "",
        **fields: Any,
    ) -> Draft:
        """Starts an event, as private and as final as its kind says. `fields` are `Event`'s."""
        declared: dict[str, Any] = {
            "details": details or {},
            "is_private": kind.is_private(fields.get("currency")),
            "is_final": kind.is_final,
        }
        return self.event(str(kind), label, about=about, note=note, **(declared | fields))

    def event(
        self,
        action: str,
        label: str,
        *,
        about: AnyHolder | None = None,
        note: str = "",
        **fields: Any,
    ) -> Draft:
        """For a script's own, undeclared word. Our code uses `record`."""
        if isinstance(about, Character):
            fields |= {"character": about, "player_id": about.player_id}
        elif isinstance(about, Player):
            fields["player"] = about
        elif isinstance(about, SharedHolder):
            fields["sharedholder"] = about
        self.campaign.last_event += 1
        event = Event(
            campaign=self.campaign,
            batch=self.batch,
            number=self.campaign.last_event,
            action=action,
            label=label,
            at=self.now,
            **{"day": self.today, **fields},
        )
        self.drafts.append(draft := Draft(event, names.note(note) if note else ""))
        return draft

    def keep_apart(self, words: str) -> str:
        """Free text for a label. It is stored with the notes, where the host can redact it."""
        if words:
            self._typed.add(words)
        return words

    def once(self, key: str, refusal: str) -> str:
        """A value for an event's `once`. Two tabs carry two keys, so the key alone won't do."""
        if Event.objects.standing().filter(campaign=self.campaign, once=key).exists():
            raise AlreadyDone(refusal)
        return key

    def confirm(self, question: Question) -> None:
        if not any(self.ask.has_confirmed(token) for token in question.answers):
            raise question

    def allow_debt(self) -> None:
        """For an action that has shown the result in its own words."""
        self.ask = self.ask.confirming("would_owe")

    @contextmanager
    def rehearsal(self) -> Iterator["Books"]:
        """Spare books, for finding out whether something would be refused. Nothing is kept."""
        with transaction.atomic():
            yield Books(replace(self.ask, campaign=copy(self.campaign)), self.batch.action, "")
            transaction.set_rollback(True)

    def close(self) -> None:
        accounts = self._accounts.values()
        if debts := [a for a in accounts if a.balance < min(0, self._opened[a.pk][0])]:
            self.confirm(WouldOwe((account, account.balance) for account in debts))
        self.batch.save(force_insert=True)
        self._store_accounts()
        self._store_events()
        announce(self.campaign)

    def _store_accounts(self) -> None:
        changed = [
            account
            for account in self._accounts.values()
            if (account.balance, account.entry_count, account.ceiling) != self._opened[account.pk]
        ]
        Account.objects.bulk_create(
            changed,
            update_conflicts=True,
            unique_fields=["id"],
            update_fields=["balance", "entry_count", "ceiling"],
        )

    def _store_events(self) -> None:
        notes = []
        for draft in self.drafts:
            levels.announce_in(draft)
            event, words = draft.event, self._take_out_words(draft.event)
            if draft.note or words:
                notes.append((event, draft.note, words))
            event.label, event.summary = event.label[:MAX_LABEL], event.summary[:MAX_LABEL]
        Event.objects.bulk_create([draft.event for draft in self.drafts], 2000)
        Entry.objects.bulk_create([line for draft in self.drafts for line in draft.entries], 2000)
        Note.objects.bulk_create([Note(event=e, text=t, words=w) for e, t, w in notes], 2000)

    def _take_out_words(self, event: Event) -> str:
        for words in sorted(self._typed, key=len, reverse=True):
            if (label := typed_words.taken_out(event.label, words)) != event.label:
                event.details = typed_words.taken_out(event.details, words)
                event.label = label
                return words
        return ""
