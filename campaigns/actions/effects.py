"""What a spend buys. An effect adds to the purchase's own event, so one undo takes back both."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from campaigns.actions import guards
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.models import Account, Holder, SpendOption, player_of
from rules import names
from rules.currency import Effect

# What the buyer picked, such as a trait's id. Plain values, since a proposal may have to keep them.
Choices = Mapping[str, str | int | None]


@dataclass(frozen=True)
class Purchase:
    books: Books
    event: Draft
    holder: Holder
    option: SpendOption
    price: int
    choices: Choices

    def text(self, choice: str) -> str:
        return str(self.choices.get(choice) or "")

    def describe(self, what: object) -> None:
        """Says what was picked. The GM reads this before approving, so it names no roll."""
        self.event.event.label += f" ({what})"
        self.event.event.details["what"] = str(what)


Effects = dict[Effect, Callable[[Purchase], None]]


def _nothing_more(purchase: Purchase) -> None:
    """The spend is the whole record."""


def _named(purchase: Purchase) -> None:
    purchase.describe(names.name(purchase.text("name"), "What it is for"))


def _for_the_night(purchase: Purchase) -> None:
    _last_the_night(purchase, str(player_of(purchase.holder).pk))


def _for_the_tables_night(purchase: Purchase) -> None:
    _last_the_night(purchase, "table")


def _last_the_night(purchase: Purchase, whose: str) -> None:
    session = purchase.event.event.session = guards.tonight(purchase.books)
    purchase.event.event.once = purchase.books.once(
        f"night:{session.pk}:{purchase.option.pk}:{whose}",
        f"“{purchase.option}” is already in effect, and it does not stack.",
    )


def _banked(purchase: Purchase) -> None:
    bank = purchase.books.account(purchase.holder, Account.Kind.BANKED, purchase.option)
    purchase.event.add(bank, 1)


EFFECTS: Effects = {
    Effect.NONE: _nothing_more,
    Effect.NAMED: _named,
    Effect.NIGHT: _for_the_night,
    Effect.TABLE_NIGHT: _for_the_tables_night,
    Effect.BANKED: _banked,
    Effect.BANKED_20: _banked,
}
