"""The table's votes for an award. Each player's latest vote that still stands is what counts.

A vote's choice is only in its event's details, which no page, export or API call shows.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from uuid import UUID

from campaigns.ledger.events import PAID_BY_A_SHEET, SHEET_LINE, VOTE
from campaigns.models import AwardReason, Campaign, Event, Holder, Player, Session
from campaigns.queries.seating import who_came
from rules.currency import StartedBy

# By the ids of a reason and a voter: the id of the player voted for.
Votes = dict[tuple[UUID, UUID | None], UUID]


@dataclass(frozen=True)
class VoteCount:
    reason: AwardReason
    # Those with a vote, most first.
    counts: dict[Player, int]
    voters: int

    @property
    def cast(self) -> int:
        return sum(self.counts.values())

    @property
    def leaders(self) -> list[Player]:
        most = max(self.counts.values(), default=0)
        return [player for player, count in self.counts.items() if count == most]

    @property
    def winner(self) -> Player | None:
        """Nobody wins a tie. The GM settles it on the sheet."""
        return self.leaders[0] if len(self.leaders) == 1 else None


def session_voted_on(campaign: Campaign, tonight: Session | None) -> Session | None:
    """The one that is on, or else the latest."""
    return tonight or campaign.sessions.held().first()


def is_closed(session: Session) -> bool:
    """Whether its sheet is posted, even one that paid nothing."""
    lines = session.events.standing().filter(action__in=PAID_BY_A_SHEET)
    was_posted = session.attendances.filter(was_on_sheet=True)
    return lines.exists() or (not session.is_open and was_posted.exists())


def candidates(session: Session, reason: AwardReason) -> dict[Player, Holder | None]:
    """Everyone who came has a vote. Those with a holder for its points can also be voted for."""
    return {
        row.player: row.character if reason.currency.is_held_by_characters else row.player
        for row in who_came(session)
        if not row.player.retired_at
    }


def cast_at(session: Session) -> Votes:
    votes = session.events.standing().filter(action=VOTE).order_by("number")
    return {
        (UUID(details["line"]), voter): UUID(details["choice"])
        for voter, details in votes.values_list("player", "details")
    }


def tallies(
    session: Session, reasons: Iterable[AwardReason], players: Sequence[Player]
) -> list[VoteCount]:
    """A vote by or for someone who is not among `players` is left out."""
    voted = [reason for reason in reasons if reason.started_by == StartedBy.VOTE]
    votes = cast_at(session) if voted else {}
    return [_tally(reason, votes, players) for reason in voted]


def winners(session: Session, reasons: Iterable[AwardReason]) -> list[Event]:
    """The sheet's lines for these awards, which everyone may see."""
    lines = session.events.standing().filter(action=SHEET_LINE, is_private=False)
    found = lines.filter(reason__in=list(reasons)).select_related("player", "character", "reason")
    return list(found.order_by("number"))


def _tally(reason: AwardReason, votes: Votes, players: Sequence[Player]) -> VoteCount:
    counts = Counter(votes.get((reason.pk, voter.pk)) for voter in players)
    ranked = sorted((each for each in players if counts[each.pk]), key=lambda p: -counts[p.pk])
    return VoteCount(reason, {player: counts[player.pk] for player in ranked}, len(players))
