"""A read ledger beside a campaign: what importing it would leave, and what is still in doubt."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.functional import cached_property

from campaigns.actions import imports
from campaigns.files.errors import quoted
from campaigns.files.ledgers import (
    Choices,
    Doubt,
    DoubtAbout,
    Ledger,
    OnOverlap,
    Role,
    Sheet,
    Unsure,
)
from campaigns.files.ledgers.remarks import remarks
from campaigns.files.matching import MAX_NAMES, MOST_COMPARED, Matching, Namesakes
from campaigns.files.overlaps import Overlap, find_overlap
from campaigns.models import AnyHolder, Campaign, Player
from campaigns.queries.imports import Match, Outcome, Roster, Spelling, outcomes, owner_of
from rules.currency import HeldBy
from rules.imports import Line, MatchedLine, name_key
from rules.words import counted, listed

__all__ = ["MAX_NAMES", "MOST_COMPARED", "Namesakes", "Preview", "default_choices"]

FAR_AHEAD = timedelta(days=366)


def default_choices(campaign: Campaign) -> Choices:
    """Unlabelled points are the first currency in use. Any other is known by its name."""
    currencies = sorted(campaign.currencies.all(), key=lambda each: each.is_used_in(campaign))
    in_use = [currency.slug for currency in currencies if currency.is_used_in(campaign)]
    roster = Roster(campaign)
    return Choices(
        # Those in use come last, and so win a name that a retired currency shares.
        currencies={currency.slug: currency.name for currency in currencies},
        unused=frozenset(each.slug for each in currencies if each.slug not in in_use),
        currency=in_use[0] if in_use else "",
        players=frozenset(
            name_key(str(each)) for each in [*roster.players, *campaign.shared_holders.all()]
        ),
        characters=frozenset(name_key(each.name) for each in roster.characters),
        character_currencies=frozenset(c.slug for c in currencies if c.is_held_by_characters),
        party_currencies={
            each.divides_into: each.slug
            for each in currencies
            if each.held_by == HeldBy.PARTY and each.divides_into and each.slug in in_use
        },
        single_currencies=frozenset(each.slug for each in currencies if each.cap == 1),
    )


class Preview(Matching):
    """Call `match` first: balances are checked, and repeats found, once everyone is known."""

    def __init__(
        self, keeper: Player, sheet: Sheet, ledger: Ledger, repeats: OnOverlap | None = None
    ) -> None:
        self.sheet, self.ledger, self._repeats = sheet, ledger, repeats
        self._campaign = keeper.campaign
        imports.require_new(self._campaign, ledger.digest, ledger.as_written)
        self._currencies = {each.slug: each for each in self._campaign.currencies.all()}
        super().__init__(
            keeper, (self._spelling(*each) for each in self._personal()), ledger.played
        )
        self._overlap = Overlap(set(), [], 0)

    def match(self, chosen: Mapping[Spelling, Match]) -> None:
        super().match(chosen)
        self.ledger = self._with_spellings_joined(chosen)
        self.ledger.check()
        self._overlap = find_overlap(self._campaign, dict(self._facts()))
        # A few old rows by themselves may be there by chance, but not a whole import.
        if self.ledger.lines and not self.lines and (self._repeats or not self._overlap.gone):
            raise imports.already_imported(self._overlap.headings[0])

    @cached_property
    def lines(self) -> list[Line]:
        """Those that would be recorded."""
        old = set() if self._repeats == OnOverlap.REPEAT else self._overlap.places
        return [line for place, line in enumerate(self.ledger.lines) if place not in old]

    @cached_property
    def outcomes(self) -> list[Outcome]:
        totals = Counter(dict.fromkeys(self.ledger.balances, 0))
        for line in self.lines:
            totals[line.holder, line.currency] += line.amount
        by_currency = {(name, self._currencies[slug]): n for (name, slug), n in totals.items()}
        return outcomes(by_currency, self.matches)

    @property
    def doubts(self) -> list[Doubt]:
        return [*self.sheet.doubts, *self.ledger.doubts, *self._far_ahead(), *self._repeated()]

    @property
    def remarks(self) -> list[str]:
        """Whatever in the file does not arrive as it was written."""
        found = [*remarks(self.sheet, self.ledger), *self._shared_under_other_names()]
        if skipped := len(self.ledger.lines) - len(self.lines):
            found.append(f"Left out, as already imported: {counted(skipped, 'line')}.")
        if skipped and self._overlap.gone:
            found.append(
                f"The file no longer has {counted(self._overlap.gone, 'line')} that came before. "
                "Nothing is taken back: if old rows were corrected, undo that import first."
            )
        return found

    def require_sure(self) -> None:
        """For a door that cannot show the reading before it is saved."""
        if any(doubt.stops_import for doubt in self.doubts):
            raise Unsure(self.doubts)

    def arguments(self, source: str) -> dict[str, Any]:
        """For `import_ledger`."""
        if self.ledger.lines and not self.lines:
            raise imports.already_imported(self._overlap.headings[0])
        return {
            "source": source,
            "digest": self.ledger.digest,
            "lines": self.lines,
            "matches": self.matches,
            "as_written": self.ledger.as_written,
        }

    def _personal(self) -> list[tuple[str, str]]:
        """Each name and currency that must be matched to a player or a character."""
        return [each for each in self.ledger.balances if not self._currencies[each[1]].is_shared]

    def _shared_under_other_names(self) -> Iterator[str]:
        for slug, currency in self._currencies.items():
            named = [name for name, each in self.ledger.balances if each == slug]
            if currency.is_shared and set(map(name_key, named)) - {name_key(currency.whose)}:
                yield f"All the {currency} goes to {currency.whose}, whoever is named beside it."

    def _spelling(self, name: str, slug: str) -> Spelling:
        return Spelling.under(self._currencies[slug], name)

    def _with_spellings_joined(self, chosen: Mapping[Spelling, Match]) -> Ledger:
        """Junn's row goes on from Jun's balance. One player's two characters do not."""
        first: dict[tuple[Match, str], str] = {}
        names, is_chosen = {}, False
        for name, slug in self._personal():
            spelling = self._spelling(name, slug)
            if (other := first.setdefault((self.matches[spelling], slug), name)) != name:
                names[name, slug] = other
                is_chosen |= spelling in chosen or self._spelling(other, slug) in chosen
        if not names or not self.sheet.having(Role.BALANCE):
            return self.ledger
        joined = self.ledger.merged(names)
        fewer = len(self.ledger.disagreements) - len(joined.disagreements)
        is_a_log = is_chosen and (joined.disagreements or self.sheet.having(Role.DATE))
        return joined if fewer > 0 or (fewer == 0 and is_a_log) else self.ledger

    def _facts(self) -> Iterator[tuple[int, MatchedLine]]:
        """Someone new can have no lines yet."""
        holders = {
            (name, slug): owner_of(name, self._currencies[slug], self.matches)
            for name, slug in self.ledger.balances
        }
        for place, (_, name, slug, amount, day, note) in enumerate(self.ledger.lines):
            if isinstance(holder := holders[name, slug], AnyHolder):
                yield place, MatchedLine(holder.pk, slug, amount, day, note)

    def _far_ahead(self) -> Iterator[Doubt]:
        limit = self._campaign.day_of(timezone.now()) + FAR_AHEAD
        days = {line.row: line.day for line in self.ledger.lines if line.day and line.day > limit}
        if days:
            row, day = min(days.items())
            others = f" So {'is' if len(days) == 2 else 'are'} {counted(len(days) - 1, 'other')}."
            told = f"Row {row} is dated {day.day} {day:%B %Y}, over a year ahead."
            yield Doubt(DoubtAbout.DATE, told + (others if len(days) > 1 else ""), is_slight=True)

    def _repeated(self) -> Iterator[Doubt]:
        if places := self._overlap.places:
            sources = listed(dict.fromkeys(quoted(str(h.note)) for h in self._overlap.headings))
            lines = counted(len(self.ledger.lines), "line")
            told = f"Of its {lines}, {len(places):,} came with {sources}. Import only what is new?"
            yield Doubt(DoubtAbout.OVERLAP, told, OnOverlap.SKIP, is_answered=bool(self._repeats))
