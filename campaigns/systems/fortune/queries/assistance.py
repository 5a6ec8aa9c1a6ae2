from dataclasses import dataclass

from django.db.models import OuterRef, Q, QuerySet, Subquery

from campaigns.models import Account, Campaign, Currency, Pledge, Proposal, SpendOption
from campaigns.models.prepared import prepared
from campaigns.queries.prices import most_payable
from rules.currency import Pricing


def takes_help(option: SpendOption) -> bool:
    """All that one player has is no price for another, and help must not slip past the GM."""
    return not (option.retired or option.approval or option.pricing == Pricing.ALL)


def options_for_help(currency: Currency) -> list[SpendOption]:
    shown = (each for each in currency.options.all() if each.is_used_in(currency.campaign))
    return list(filter(takes_help, shown))


@dataclass(frozen=True)
class Split:
    """How an offer pays for an option: no more than it costs, and the taker adds the rest."""

    option: SpendOption
    given: int
    added: int


def split(offered: int, option: SpendOption) -> Split:
    most = (option.max_price or offered) if option.pricing == Pricing.RANGE else option.price
    given = min(offered, most)
    return Split(option, given, max(0, option.price - given))


@dataclass(frozen=True)
class Progress:
    price: int
    pledges: list[Pledge]

    @property
    def pledged(self) -> int:
        return sum(pledge.points for pledge in self.pledges)

    @property
    def missing(self) -> int:
        return self.price - self.pledged


def progress(proposal: Proposal) -> Progress:
    return Progress(proposal.price, _pledges(proposal))


@prepared
def _pledges(proposal: Proposal) -> QuerySet[Pledge]:
    """Each with what its payer has `held` now."""
    purse = Account.objects.filter(
        Q(player=OuterRef("player")) | Q(character=OuterRef("character")),
        currency=OuterRef("proposal__option__currency"),
    )
    pledges = proposal.pledges.filter(points__gt=0).select_related("player", "character")
    return pledges.annotate(held=Subquery(purse.values("balance"))).order_by("player__name", "pk")


def overstretched(call: Proposal, pledges: list[Pledge], campaign: Campaign) -> dict[Pledge, int]:
    """The pledges that would stop the purchase now, each with the most that its payer can pay."""
    most = {each: most_payable(call.wanted, campaign, vars(each)["held"] or 0) for each in pledges}
    return {each: points for each, points in most.items() if points < each.points}
