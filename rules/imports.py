"""What an old ledger brings along. It is history, so no cap trims it on the way in."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from datetime import date
from typing import NamedTuple

from rules import names
from rules.currency import CurrencyRule, lost_at_end

# How many lines of one day and amount are searched for a reworded note.
_MOST_ALIKE = 20


class Line(NamedTuple):
    """`holder` is a name as the sheet spells it, and `currency` a slug."""

    row: int
    holder: str
    currency: str
    amount: int
    day: date | None
    note: str


class MatchedLine(NamedTuple):
    """A line once it is known who its holder is."""

    holder: Hashable
    currency: str
    amount: int
    day: date | None
    note: str


def overlap(
    facts: Mapping[int, MatchedLine], earlier: list[MatchedLine], imported_on: date
) -> set[int]:
    """The keys of those `facts` that an earlier import brought already, each at most once.

    A row with no date was dated by its import. It is easily the same as another by chance, so such
    rows count only if most of the earlier import is here again.
    """
    waiting = Counter(fact._replace(note=names.key(fact.note)) for fact in earlier)
    found, rest = set(), {}
    for key, fact in facts.items():
        same = fact._replace(day=fact.day or imported_on, note=names.key(fact.note))
        if waiting[same]:
            waiting[same] -= 1
            found.add(key)
        else:
            rest[key] = same
    found |= _reworded(rest, list(waiting.elements()))
    if 2 * len(found) > len(earlier):
        return found
    return {key for key in found if facts[key].day}


def _reworded(facts: Mapping[int, MatchedLine], earlier: list[MatchedLine]) -> set[int]:
    """The same but for a note that has grown or shrunk."""
    notes = defaultdict(list)
    for fact in earlier:
        notes[fact._replace(note="")].append(fact.note)
    found = set()
    for key, fact in facts.items():
        alike = notes.get(fact._replace(note=""), [])
        for place, note in enumerate(alike[:_MOST_ALIKE]):
            if _has_words(note, fact.note) or _has_words(fact.note, note):
                del alike[place]
                found.add(key)
                break
    return found


def _has_words(note: str, part: str) -> bool:
    return set(part.replace(":", " ").split()) <= set(note.replace(":", " ").split())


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
    if currency.cap_on_earning is not None and held > currency.cap_on_earning:
        return f"Over the cap of {currency.cap:,}: all are kept, but new awards will be lost."
    return ""
