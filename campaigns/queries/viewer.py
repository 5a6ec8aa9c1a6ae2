from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.functional import cached_property

from campaigns import registry
from campaigns.models import (
    AnyHolder,
    AwardReason,
    Campaign,
    Currency,
    Player,
    Proposal,
    Session,
    SharedHolder,
    SpendOption,
    player_of,
)
from campaigns.models.prepared import prepared
from campaigns.models.sessions import on_now
from campaigns.queries import proposals, secrecy
from campaigns.queries.holders import shared_holders
from campaigns.queries.limits import Limits
from campaigns.queries.news import Bookmark
from campaigns.queries.sessions import plays_in_sessions
from campaigns.queries.undoing import UndoRights
from campaigns.registry.game_system import Need
from rules.currency import AwardedAt, StartedBy


@prepared
def _currencies(campaign: Campaign) -> QuerySet[Currency]:
    """`has_starters` spares most campaigns' pages a query for claims, bargains and votes."""
    reasons = AwardReason.objects.filter(currency=OuterRef("pk"))
    # The usual award is given in play, with the board's +.
    by_the_gm = Q(started_by=StartedBy.GM) & ~Q(slug=OuterRef("usual_award"))
    nightly = by_the_gm | Q(started_by=StartedBy.VOTE) | Q(routine=True)
    return campaign.currencies.filter(retired=False).annotate(
        has_starters=Exists(reasons.exclude(started_by=StartedBy.GM)),
        has_closing_awards=Exists(reasons.filter(nightly, retired=False)),
    )


@prepared
def _options(currencies: list[UUID]) -> QuerySet[SpendOption]:
    options = SpendOption.objects.filter(currency__in=currencies)
    return options.order_by("position", "slug", "currency_id")


@prepared
def _seats(campaign: UUID, person: UUID, related: tuple[str, ...]) -> QuerySet[Player]:
    seats = Player.objects.seated().filter(campaign=campaign, person=person)
    return seats.select_related("campaign", *related).order_by()


def seat_of(person: UUID, campaign: UUID, *related: str) -> Player | None:
    return _seats.first(campaign, person, related)


@dataclass
class Viewer:
    """A seated player looking at their campaign. It reads what most pages need once."""

    player: Player

    @property
    def campaign(self) -> Campaign:
        return self.player.campaign

    @property
    def is_gm(self) -> bool:
        return self.player.is_gm

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark.of(self.player)

    @cached_property
    def session(self) -> Session | None:
        return on_now(self.campaign) if self.has_sessions else None

    @property
    def runs_tonight(self) -> bool:
        return self.is_gm or bool(self.session and self.session.is_run_by(self.player))

    @cached_property
    def currencies(self) -> list[Currency]:
        """Those in use, and not secret from this viewer."""
        hidden = secrecy.hidden_among(self._in_use, self.player)
        return [each for each in self._in_use if each.pk not in hidden]

    @cached_property
    def shared_holders(self) -> list[SharedHolder]:
        """The party and the GM, where they hold one of `currencies`."""
        kinds = {currency.held_by for currency in self.currencies if currency.is_shared}
        found = shared_holders(self.campaign) if kinds else {}
        return [holder for kind, holder in found.items() if kind in kinds]

    @property
    def gives(self) -> list[Currency]:
        """What they may award. The GM of one session gives only what is awarded at sessions."""
        if not self.runs_tonight:
            return []
        return [c for c in self.currencies if self.is_gm or c.awarded_at == AwardedAt.SESSION]

    def may_award(self, holder: AnyHolder) -> bool:
        """The GM of one session earns nothing in it."""
        if isinstance(holder, SharedHolder):
            return self.runs_tonight
        return self.is_gm or (self.runs_tonight and player_of(holder) != self.player)

    @cached_property
    def options(self) -> dict[UUID, list[SpendOption]]:
        """By currency id. Retired ones are here too, since their banked uses last."""
        currencies = {currency.pk: currency for currency in self.currencies}
        options = defaultdict(list)
        for option in _options(list(currencies)):
            option.currency = currencies[option.currency_id]
            options[option.currency_id].append(option)
        return options

    @cached_property
    def limits(self) -> Limits:
        """Of the options."""
        options = (option for table in self.options.values() for option in table)
        return Limits(self.campaign, self.session, options)

    @cached_property
    def uses(self) -> dict[str, bool]:
        """For templates: `viewer.uses.fate_deck`."""
        return {system.name.lower(): self.campaign.uses(system) for system in registry.switches()}

    @cached_property
    def has_sessions(self) -> bool:
        return plays_in_sessions(self.campaign, self._in_use)

    @property
    def has_sheet(self) -> bool:
        return self._awards(AwardedAt.SESSION)

    @property
    def ends_with_sheet(self) -> bool:
        """Otherwise every award is given or claimed in play, and the night can simply end."""
        return any(
            each.awarded_at == AwardedAt.SESSION
            and not each.secret
            and (each.system or vars(each)["has_closing_awards"])
            for each in self._in_use
        )

    @cached_property
    def has_stories(self) -> bool:
        return registry.needs(self.campaign, Need.STORIES) or self._awards(AwardedAt.STORY)

    @cached_property
    def has_characters(self) -> bool:
        return registry.needs(self.campaign, Need.CHARACTERS) or any(
            currency.is_held_by_characters or currency.assistance for currency in self.currencies
        )

    @cached_property
    def waiting(self) -> list[Proposal]:
        return proposals.waiting_in(self.campaign)

    @cached_property
    def inbox(self) -> list[Proposal]:
        """What waits for this viewer's answer."""
        return [p for p in self.waiting if proposals.asks(p, self.player, self.session)]

    @property
    def own_requests(self) -> list[Proposal]:
        """The outbox, and any that have come back with a price."""
        return [p for p in self.waiting if p.proposer_id == self.player.pk]

    @property
    def outbox(self) -> list[Proposal]:
        return [p for p in self.own_requests if p not in self.inbox]

    @property
    def others_inboxes(self) -> list[Proposal]:
        """A GM may answer for a player who has no phone."""
        theirs = (
            p for p in self.waiting if p.proposer_id != self.player.pk and p not in self.inbox
        )
        return list(theirs) if self.is_gm else []

    @cached_property
    def undo(self) -> UndoRights:
        return UndoRights(self.player, timezone.now())

    @cached_property
    def _in_use(self) -> list[Currency]:
        return [each for each in _currencies(self.campaign) if each.is_used_in(self.campaign)]

    def _awards(self, at: AwardedAt) -> bool:
        return any(currency.awarded_at == at for currency in self._in_use)
