"""What an old ledger brings along. It is history, so no cap trims it on the way in."""

from datetime import date
from typing import NamedTuple

from rules import names
from rules.currency import CapAt, CurrencyRule, lost_at_end


class Line(NamedTuple):
    """`holder` is a name as the sheet spells it, and `currency` a slug."""

    row: int
    holder: str
    currency: str
    amount: int
    day: date | None
    note: str


def name_key(name: str) -> str:
    """Equal for names that a sheet cannot tell apart. Accents stay: Zoe may not be Zoë."""
    return names.loose_key(name).rstrip(".")


def caution(currency: CurrencyRule, *, held: int) -> str:
    """What the currency's rules will do to someone who moves in with `held`."""
    if held < 0:
        return "A debt, which blocks spending."
    if lost := lost_at_end(currency, held=held):
        why = "lapse" if currency.lapses else f"be lost to the cap of {currency.cap:,}"
        return f"{lost:,} will {why} when a session ends."
    if currency.cap is not None and currency.cap_at == CapAt.EARNING and held > currency.cap:
        return f"Over the cap of {currency.cap:,}: all are kept, but new awards will be lost."
    return ""
