"""An award sheet: a row per player, a column per reason, for a session or a story's chapter."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from uuid import UUID

from django.utils.functional import cached_property

from campaigns.ledger.events import PAID_BY_A_SHEET, SHEET_LINE
from campaigns.models import (
    AnyHolder,
    AwardReason,
    Campaign,
    Chapter,
    Character,
    Currency,
    Event,
    Holder,
    Player,
    Session,
    SharedHolder,
)
from campaigns.queries import votes
from campaigns.queries.attendance import minutes_late
from campaigns.queries.holders import shared_holders
from campaigns.queries.seating import who_came
from rules.currency import AwardedAt

# The slug of the routine line that a latecomer starts without.
ON_TIME = "on-time"

# By `cell_name`: 1 for a tick, the amount for a ranged award, the count for a repeatable mark.
Cells = dict[str, int]


def cell_name(player: UUID | str | None, reason: UUID | str | None) -> str:
    return f"{player}:{reason}"


def amount_of(reason: AwardReason, value: int) -> int:
    return value if reason.is_ranged else value * reason.low


@dataclass(frozen=True)
class Row:
    player: Player
    character: Character | None
    is_new: bool
    minutes_late: int = 0

    def holder_of(self, currency: Currency) -> Holder | None:
        if currency.is_shared:
            return None
        return self.character if currency.is_held_by_characters else self.player


@dataclass(frozen=True)
class SharedRow:
    """The party or the GM, in a player's place."""

    player: SharedHolder
    character: None = None
    is_new: bool = False
    minutes_late: int = 0

    def holder_of(self, currency: Currency) -> SharedHolder | None:
        return self.player if currency.is_held_by(self.player) else None


@dataclass(frozen=True)
class Cell:
    name: str
    row: Row | SharedRow
    holder: AnyHolder
    reason: AwardReason
    posted: Event | None

    @property
    def posted_value(self) -> int:
        return int(self.posted.details["value"]) if self.posted else 0

    @property
    def is_missed(self) -> bool:
        return self.reason.slug == ON_TIME and self.row.minutes_late > 0

    @property
    def usual_value(self) -> int:
        if not self.reason.routine or self.is_missed:
            return 0
        return self.reason.low if self.reason.is_ranged else 1


@dataclass(frozen=True)
class Sheet:
    occasion: Session | Chapter
    rows: list[Row]
    reasons: list[AwardReason]
    lines: list[Event]

    @property
    def occasion_field(self) -> dict[str, Session | Chapter]:
        return {"session" if isinstance(self.occasion, Session) else "chapter": self.occasion}

    @cached_property
    def all_rows(self) -> list[Row | SharedRow]:
        """The players', and then the party's and the GM's if any column is theirs."""
        if not any(reason.currency.is_shared for reason in self.reasons):
            return [*self.rows]
        return [*self.rows, *map(SharedRow, shared_holders(self.occasion.campaign).values())]

    @cached_property
    def cells(self) -> list[Cell]:
        return list(self._cells())

    @property
    def cells_by_currency(self) -> dict[Currency, int]:
        """How many each has, for those that have any."""
        counts = {
            currency: reasons * sum(bool(row.holder_of(currency)) for row in self.all_rows)
            for currency, reasons in Counter(each.currency for each in self.reasons).items()
        }
        return {currency: count for currency, count in counts.items() if count}

    @cached_property
    def tallies(self) -> list[votes.VoteCount]:
        if not isinstance(self.occasion, Session):
            return []
        return votes.tallies(self.occasion, self.reasons, [row.player for row in self.rows])

    @property
    def starting_values(self) -> Cells:
        """What is posted, with the routine lines ticked for anyone not yet paid.

        Until it is posted, the winner of each vote is filled in too.
        """
        values = {
            cell.name: cell.usual_value
            if (cell.row.is_new or not self.lines) and not cell.posted
            else cell.posted_value
            for cell in self.cells
        }
        for tally in [] if self.lines else self.tallies:
            reason, winner = tally.reason, tally.winner
            if winner and (name := cell_name(winner.pk, reason.pk)) in values:
                values[name] = max(1, reason.low) if reason.is_ranged else 1
        return values

    @property
    def lines_version(self) -> str:
        return _digest(sorted(line.number for line in self.lines))

    @property
    def edition(self) -> str:
        """Changes with each posting, and unlike `lines_version` never returns after an undo."""
        ever = self.occasion.events.filter(action__in=PAID_BY_A_SHEET)
        return f"{ever.count()}-{self.lines_version}"

    @cached_property
    def version(self) -> str:
        """Changes whenever saving a form opened earlier would overwrite or miss something."""
        # No ids: awards that wait for a GM keep this version through an archive, which changes ids.
        shape = [
            (
                0 if isinstance(cell.holder, SharedHolder) else cell.holder.created_at.timestamp(),
                cell.reason.slug,
                cell.reason.low,
                cell.reason.high,
            )
            for cell in self.cells
        ]
        return _digest((self.lines_version, sorted(shape)))

    def _cells(self) -> Iterator[Cell]:
        lines = (line for line in self.lines if line.action == SHEET_LINE)
        posted = {
            cell_name(line.sharedholder_id or line.player_id, line.reason_id): line
            for line in lines
        }
        # Ids are slow to spell, and a sheet can have thirty thousand cells.
        reasons = [(reason, reason.currency, str(reason.pk)) for reason in self.reasons]
        for row in self.all_rows:
            player_id = str(row.player.pk)
            for reason, currency, reason_id in reasons:
                if holder := row.holder_of(currency):
                    name = cell_name(player_id, reason_id)
                    yield Cell(name, row, holder, reason, posted.get(name))


def for_session(session: Session) -> Sheet:
    lines = posted_lines(session)
    paid = {line.player_id for line in lines}
    late = minutes_late(session)
    came = [row for row in who_came(session) if row.player_id in paid or not row.player.retired_at]
    # Whoever was paid keeps their row, or nobody could take the awards off again.
    came += session.attendances.filter(player__in=paid - {row.player_id for row in came})
    rows = [
        Row(row.player, row.character, not row.was_on_sheet, late.get(row.player_id, 0))
        for row in came
    ]
    return Sheet(session, rows, columns(session.campaign, AwardedAt.SESSION, lines), lines)


def posted_lines(occasion: Session | Chapter) -> list[Event]:
    return list(occasion.events.standing().filter(action__in=PAID_BY_A_SHEET).order_by("number"))


def columns(campaign: Campaign, awarded_at: AwardedAt, lines: list[Event]) -> list[AwardReason]:
    """A retired reason keeps its column on the sheets that paid it.

    A secret currency has none: a sheet stays open to whoever ran that night, and has a recap.
    """
    currencies = Currency.objects.in_use(campaign).filter(awarded_at=awarded_at, secret=False)
    reasons = AwardReason.objects.filter(currency__in=currencies).select_related("currency")
    paid = {line.reason_id for line in lines if line.action == SHEET_LINE}
    return [
        reason
        for reason in reasons.order_by("currency__position", "position")
        if not reason.retired or reason.pk in paid
    ]


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:16]
