"""What an event did to several purses, in a summary's words."""

from collections.abc import Iterable

from campaigns.ledger.drafts import before_and_after
from campaigns.models import Account, Entry, Event
from rules.words import listed, moved

MOST_NAMED = 5


def in_words(entries: Iterable[Entry], *, about: Event) -> str:
    """`3 → 2 Budget and Jun 0 → 1 Hero points`. It names only those whom the event does not."""
    changes = (
        f"{_whose(account, about)}{moved(*balances)} {account.what}"
        for account, balances in before_and_after(entries).items()
    )
    return listed(changes, MOST_NAMED, "changes")


def _whose(account: Account, event: Event) -> str:
    is_evident = account.sharedholder_id or account.owner.pk in (
        event.player_id,
        event.character_id,
    )
    return "" if is_evident else f"{account.owner} "
