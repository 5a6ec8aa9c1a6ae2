"""History's sums as one viewer may know them, with today's names and dates.

They are totals, which everyone in a campaign sees. A seat that was merged counts as the one
that it went into.
"""

from collections import Counter, defaultdict
from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.db.models.functions import Coalesce

from campaigns.ledger import events
from campaigns.models import AnyHolder, Character, Player, Session
from campaigns.queries.chronicle import sums
from campaigns.queries.viewer import Viewer

_SPENDS = {events.SPEND, events.PLAIN_SPEND, events.BARGAIN_REFUSED, events.IMPORT_LINE}
# A loss in one of these is a penalty, or what a cap took of the award.
_AWARDS = {events.AWARD, events.SHEET_LINE, events.SHEET_EXTRA}
_NOT_EARNINGS = {events.GIFT, events.CORRECTION, events.SEAT_MERGE}


class When(NamedTuple):
    """`night` is a session's number, which can be 0, or negative between sessions."""

    day: date
    night: int = -1

    @property
    def is_a_session(self) -> bool:
        return self.night >= 0


class Flow(NamedTuple):
    """One holder's gains, or their losses, by one kind of event on one occasion.

    A night's recap, in `earnings`, counts what a player did. This counts all that entered and left
    the economy, so a refill is earned here, and a gift is not.
    """

    when: When
    holder: UUID
    action: str
    points: int

    @property
    def earned(self) -> int:
        is_earning = self.points > 0 and self.action not in _NOT_EARNINGS
        return self.points if is_earning or self.action in _AWARDS else 0

    @property
    def spent(self) -> int:
        return -self.points if self.points < 0 and self.action in _SPENDS else 0


class Annals:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer, campaign = viewer, viewer.campaign
        self.sessions: list[Session] = list(campaign.sessions.held().order_by("date", "number"))
        seats = list(campaign.players.all())
        self.players: list[Player] = [seat for seat in seats if not seat.merged_into_id]
        self._merged = {seat.pk: seat.merged_into_id for seat in seats if seat.merged_into_id}
        everyone: list[AnyHolder] = [
            *self.players,
            *campaign.characters.all(),
            *viewer.shared_holders,
        ]
        self.holders = {holder.pk: holder for holder in everyone}
        self._nights = {each.pk: When(each.date, each.number) for each in self.sessions}
        self._sums = sums.of(campaign)
        self._flows = self._read_flows()
        self.came = self._read_attendance()

    def flows(self, counted: UUID | str) -> list[Flow]:
        """Oldest first. `counted` is a currency's id, or another kind of account."""
        return self._flows.get(counted, [])

    def times(self, *kinds: str) -> Counter[UUID]:
        """How many of these events stand for each character, or player if they name none."""
        shown = {None, *(currency.pk for currency in self.viewer.currencies)}
        counts: Counter[UUID] = Counter()
        for deed, times in self._sums.times.items():
            is_seen = not deed.is_private and deed.currency in shown
            if deed.action in kinds and is_seen and (who := deed.character or deed.player):
                counts[self.seat(who)] += times
        return counts

    def options_bought(self) -> set[UUID | None]:
        bought = self._sums.times.items()
        return {deed.option for deed, times in bought if times and deed.action == events.SPEND}

    def seat(self, holder: UUID) -> UUID:
        return self._merged.get(holder, holder)

    def player_of(self, holder: UUID) -> UUID:
        row = self.holders[holder]
        return row.player_id if isinstance(row, Character) else holder

    def _read_flows(self) -> dict[UUID | str, list[Flow]]:
        owner = Coalesce("player", "character", "sharedholder", "trait__character")
        rows = self.viewer.campaign.accounts.values_list("pk", "currency", "kind", owner)
        accounts = {
            pk: (currency or kind, self.seat(who)) for pk, currency, kind, who in rows if who
        }
        flows = defaultdict(list)
        for move, points in self._sums.points.items():
            if points and (account := accounts.get(move.account)) and account[1] in self.holders:
                when = (move.session and self._nights.get(move.session)) or When(move.day)
                flows[account[0]].append(Flow(when, account[1], move.action, points))
        return {
            counted: sorted(each, key=lambda flow: flow.when) for counted, each in flows.items()
        }

    def _read_attendance(self) -> dict[UUID, set[When]]:
        came: dict[UUID, set[When]] = {player.pk: set() for player in self.players}
        rows = self.viewer.campaign.attendances.came().values_list("player", "session")
        for player, session in rows:
            if (when := self._nights.get(session)) and (seat := self.seat(player)) in came:
                came[seat].add(when)
        return came
