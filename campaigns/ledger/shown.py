"""What a page showed, which comes back on `Ask.shown`, against what is true under the lock."""

from datetime import date

from django.db.models import Model

from campaigns.ledger.books import Books
from campaigns.ledger.errors import ShownFirst
from rules.words import figure


class AmountChanged(ShownFirst):
    code = "amount_changed"

    def __init__(self, what: str, shown: str, now: int) -> None:
        was = figure(int(shown)) if _is_figure(shown) else "something else"
        super().__init__(f"{what} is now {figure(now)}. You were shown {was}.")
        self.answer = f"Go ahead at {figure(now)}"


def check_figure(books: Books, name: str, now: int, what: str) -> None:
    """Asks, if the price or amount shown under `name` was another. `what` begins the question."""
    if differs(books, name, now):
        books.confirm(AmountChanged(what, as_text(books.ask.shown[name]), now))


def differs(books: Books, name: str, now: int) -> bool:
    return as_text(books.ask.shown.get(name, now)) != as_text(now)


def as_text(value: object) -> str:
    """A value as a hidden input carries it. Two values are the same if this is."""
    if value is None:
        return ""
    if isinstance(value, Model):
        return str(value.pk)
    if isinstance(value, date):
        return value.isoformat()
    # A browser sends every line break as two characters.
    return "\n".join(str(value).strip().splitlines())


def _is_figure(text: str) -> bool:
    return text.removeprefix("-").isdecimal() and len(text) < 20
