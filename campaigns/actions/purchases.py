"""A spend in the making. Its effect adds to the same event, so one undo takes back both."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from campaigns.actions import guards, limits
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.events import SPEND
from campaigns.models import AnyHolder, Holder, Record, SpendOption
from campaigns.queries.holders import keeper
from campaigns.queries.prices import is_limited
from rules import fortune
from rules.currency import AwardedAt, Effect, HeldBy, check_affordable
from rules.words import moved

# What the buyer picked, such as a trait's id. Plain values, since a proposal may have to keep them.
Choices = Mapping[str, str | int | None]


@dataclass
class Purchase:
    """`holder` is the buyer, even where the points are the party's or the GM's."""

    books: Books
    holder: Holder
    option: SpendOption
    price: int
    choices: Choices
    note: str = ""
    verb: str = ""

    def __post_init__(self) -> None:
        currency = self.option.currency
        self.title = self.option.name
        # The built-in systems have price lists. A table's own option, such as “Take out” or
        # “Invoke an aspect”, is named for what it does.
        self.verb = self.verb or ("Bought" if currency.system else "")
        self.owner: AnyHolder = keeper(currency, self.holder)
        self.draft: Draft = self.books.record(
            SPEND,
            self._label,
            about=None if currency.held_by == HeldBy.GM else self.holder,
            sharedholder=self.owner if currency.is_shared else None,
            currency=currency,
            option=self.option,
            session=self.books.session if currency.awarded_at == AwardedAt.SESSION else None,
            note=self.note,
        )

    @property
    def event(self) -> Draft:
        """The released name of `draft`."""
        return self.draft

    @property
    def _label(self) -> str:
        return f"{self.verb}: {self.title}" if self.verb else self.title

    def take(self, payer: Holder, points: int) -> None:
        """The price, or one payer's share of it."""
        option, currency = self.option, self.option.currency
        guards.in_use(option)
        guards.not_retired(payer)
        purse = guards.purse_in_play(
            self.books, self.owner if currency.is_shared else payer, currency
        )
        limits.check(self.books, self.draft)
        check_affordable(str(currency), held=purse.balance, cost=points)
        if is_limited(option, self.books.campaign):
            fortune.check_spend(purse.balance, points)
        if points:
            self.draft.event.summary = f"{moved(purse.balance, purse.balance - points)} {currency}"
        self.draft.add(purse, -points)

    def text(self, choice: str) -> str:
        return str(self.choices.get(choice) or "")

    def pin(self, choice: str, row: Record) -> None:
        """Fills in what the buyer left unsaid, so that a request means the same when approved."""
        self.choices = {**self.choices, choice: str(row.pk)}

    def describe(self, what: object) -> None:
        """Says what was picked. The GM reads this before approving, so it names no roll."""
        self.title += f" ({what})"
        self.draft.event.label = self._label
        self.draft.event.details["what"] = str(what)


Effects = dict[Effect, Callable[[Purchase], None]]
