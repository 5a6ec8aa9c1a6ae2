"""The awards that one player can start: what to claim, what to vote on, and what to offer."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import AwardReason, Character, Event, Holder, Player, Proposal, Session
from campaigns.models.prepared import attach, prepared
from campaigns.queries import votes
from campaigns.queries.limits import Allowance, Limits
from campaigns.queries.viewer import Viewer
from rules.currency import StartedBy
from rules.words import amount_of

# A range of up to this many amounts has a button for each.
MOST_BUTTONS = 3


@dataclass(frozen=True)
class Claimable:
    reason: AwardReason
    holder: Holder
    allowance: Allowance | None

    @property
    def is_used_up(self) -> bool:
        return self.allowance is not None and not self.allowance.left

    @property
    def one_tap_amounts(self) -> range:
        """None for a claim that waits, since the GM will want to read why."""
        amounts = range(max(1, self.reason.low), self.reason.high + 1)
        is_quick = len(amounts) <= MOST_BUTTONS and self.reason.started_by == StartedBy.CLAIM
        return amounts if is_quick else range(0)


@dataclass(frozen=True)
class Poll:
    reason: AwardReason
    has_voted: bool


@dataclass
class Starters:
    """It makes no query in a campaign whose awards all come from the GM."""

    viewer: Viewer
    player: Player
    character: Character | None = None

    @cached_property
    def claims(self) -> list[Claimable]:
        if self._only_runs_the_game:
            return []
        reasons = self._started_by(StartedBy.CLAIM, StartedBy.REQUEST)
        limits = Limits(self.viewer.campaign, self.viewer.session, reasons)
        return [
            Claimable(reason, holder, limits.allowance(reason, holder))
            for reason in reasons
            if (holder := self.character if reason.currency.is_held_by_characters else self.player)
        ]

    @property
    def only_claim(self) -> Claimable | None:
        """Home has room for one, if it takes no query to tell whether it is used up."""
        reasons = self._started_by(StartedBy.CLAIM, StartedBy.REQUEST)
        is_alone = len(reasons) == 1 and not reasons[0].limit
        return next(iter(self.claims), None) if is_alone else None

    @property
    def has_claims(self) -> bool:
        """Used up or not, which spares home a query."""
        reasons = self._started_by(StartedBy.CLAIM, StartedBy.REQUEST)
        return not self._only_runs_the_game and any(
            self.character or not reason.currency.is_held_by_characters for reason in reasons
        )

    @property
    def bargains(self) -> list[AwardReason]:
        if self.player != self.viewer.player:
            return []
        gives = self.viewer.gives
        return [each for each in self._started_by(StartedBy.BARGAIN) if each.currency in gives]

    @cached_property
    def polls(self) -> list[Poll]:
        if (session := self.session_voted_on) is None or self._is_voting_over:
            return []
        if not session.attendances.came().filter(player=self.player).exists():
            return []
        cast = votes.cast_at(session)
        reasons = self._started_by(StartedBy.VOTE)
        return [Poll(reason, (reason.pk, self.player.pk) in cast) for reason in reasons]

    @cached_property
    def winners(self) -> list[Event]:
        if (session := self.session_voted_on) is None or not self._is_voting_over:
            return []
        return votes.winners(session, self._started_by(StartedBy.VOTE))

    @cached_property
    def session_voted_on(self) -> Session | None:
        if not self._started_by(StartedBy.VOTE):
            return None
        return votes.session_voted_on(self.viewer.campaign, self.viewer.session)

    @cached_property
    def _is_voting_over(self) -> bool:
        return self.session_voted_on is not None and votes.is_closed(self.session_voted_on)

    @property
    def _only_runs_the_game(self) -> bool:
        tonight = self.viewer.session
        if tonight and tonight.gm_id == self.player.pk and tonight.is_run_by(self.player):
            return True
        return self.player.is_gm and self.character is None and self.viewer.has_characters

    def _started_by(self, *ways: StartedBy) -> list[AwardReason]:
        return [reason for reason in self._reasons if reason.started_by in ways]

    @cached_property
    def _reasons(self) -> list[AwardReason]:
        currencies = [each for each in self.viewer.currencies if vars(each)["has_starters"]]
        reasons = _not_the_gms_alone([each.pk for each in currencies]) if currencies else []
        attach(reasons, "currency", known=currencies)
        return reasons


@prepared
def _not_the_gms_alone(currencies: list[UUID]) -> QuerySet[AwardReason]:
    reasons = AwardReason.objects.filter(currency__in=currencies, retired=False)
    return reasons.exclude(started_by=StartedBy.GM).order_by("currency", "position", "slug")


def why_no_refusing(bargain: Proposal, held: int) -> str:
    """Blank if its holder, with this many points, can refuse it."""
    if not bargain.refusal_price or bargain.refusal_price <= held:
        return ""
    return (
        f"Refusing costs {amount_of(bargain.refusal_price, bargain.award.currency)}, and "
        f"{bargain.holder} has {held:,}. Take it, or ask the GM to withdraw it."
    )
