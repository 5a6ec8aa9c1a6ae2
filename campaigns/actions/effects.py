"""The effects that any currency can buy. A system declares its own."""

from campaigns.actions import guards
from campaigns.actions.purchases import Effects, Purchase
from campaigns.models import Account, player_of
from rules import names
from rules.currency import Effect


def _nothing_more(purchase: Purchase) -> None:
    """The spend is the whole record."""


def _named(purchase: Purchase) -> None:
    words = names.name(purchase.text("name"), "What it is for")
    purchase.describe(purchase.books.keep_apart(words))


def _for_the_night(purchase: Purchase) -> None:
    _last_the_night(purchase, str(player_of(purchase.holder).pk))


def _for_the_tables_night(purchase: Purchase) -> None:
    _last_the_night(purchase, "table")


def _last_the_night(purchase: Purchase, whose: str) -> None:
    session = purchase.draft.event.session = guards.tonight(purchase.books)
    purchase.draft.event.once = purchase.books.once(
        f"night:{session.pk}:{purchase.option.pk}:{whose}",
        f"“{purchase.option}” is already in effect, and it does not stack.",
    )


def _banked(purchase: Purchase) -> None:
    bank = purchase.books.account(purchase.owner, Account.Kind.BANKED, purchase.option)
    purchase.draft.add(bank, 1)


EFFECTS: Effects = {
    Effect.NONE: _nothing_more,
    Effect.NAMED: _named,
    Effect.NIGHT: _for_the_night,
    Effect.TABLE_NIGHT: _for_the_tables_night,
    Effect.BANKED: _banked,
    Effect.BANKED_20: _banked,
}
