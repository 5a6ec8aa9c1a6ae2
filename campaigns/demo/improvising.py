"""Plays whatever a campaign's own currencies offer, so that no pack needs a script."""

from contextlib import suppress

from campaigns.actions import awards, bargains, claims, divisions, moments, spending
from campaigns.actions.currency_steps import set_own_amount
from campaigns.demo.scene import Scene
from campaigns.models import AwardReason, Currency, Holder, SpendOption, player_of
from campaigns.queries.balances import held_by
from campaigns.queries.holders import Present, keeper
from campaigns.queries.moments import usual_amount
from rules.currency import Effect, HeldBy, Pricing, StartedBy
from rules.errors import Refusal

DETAILS = ("The ferryman knows us", "A loose grate in the floor", "An old friend at the gate")
# A line that allows any sum is played at sums that a table would use.
LARGE, USUAL_SUMS = 100, range(40, 300, 5)


def play(scene: Scene) -> None:
    """One night. It ends with earning, so that a visitor has something to spend."""
    currencies = list(Currency.objects.in_use(scene.campaign).filter(system=""))
    present = Present.at(scene.campaign, scene.session)
    for moment in reversed(scene.campaign.moments.all()):
        moments.mark_moment(scene.by(scene.gm), moment)
    for part in (_favour_one, _earn, _divide, _spend, _earn):
        for currency in currencies:
            part(scene, currency, _takers(currency, present))
    if scene.is_tonight:
        for reason in scene.campaign.reasons.filter(started_by=StartedBy.BARGAIN):
            holder = _takers(reason.currency, present)[-1]
            note = "Your oath to the Salt Guild comes due"
            bargains.offer_bargain(scene.by(scene.gm), reason, holder=holder, note=note)


def _takers(currency: Currency, present: Present) -> list[Holder]:
    """Who holds it, or acts for the party or the GM."""
    return [*present.characters] if currency.is_held_by_characters else [*present.players]


def _favour_one(scene: Scene, currency: Currency, takers: list[Holder]) -> None:
    if isinstance(usual := usual_amount(currency), int):
        set_own_amount(scene.by(scene.gm), takers[-1], currency, amount=usual + 1)


def _earn(scene: Scene, currency: Currency, takers: list[Holder]) -> None:
    for reason in currency.reasons.all():
        # Those who come first keep tonight's limited awards, for a visitor to try.
        eligible = takers[1:] if reason.limit and scene.is_tonight else takers
        for taker in scene.random.sample(eligible, 1 if currency.is_shared else 2):
            # As at a real table, some tries meet a limit or an empty purse.
            with suppress(Refusal):
                _award(scene, reason, taker)


def _award(scene: Scene, reason: AwardReason, taker: Holder) -> None:
    gm, player, amount = scene.gm, player_of(taker), _some(scene, reason.low, reason.high)
    match reason.started_by:
        case StartedBy.CLAIM:
            claims.claim_award(scene.by(player), taker, reason, amount=amount)
        case StartedBy.BARGAIN:
            offer = bargains.offer_bargain(scene.by(gm), reason, holder=taker, amount=amount)
            answer = scene.random.choice([bargains.take_bargain] * 3 + [bargains.refuse_bargain])
            proposal = scene.campaign.proposals.get(pk=offer.made)
            try:
                answer(scene.by(player), proposal)
            except bargains.CannotRefuse:
                bargains.take_bargain(scene.by(player), proposal)
        case _:
            holders = [keeper(reason.currency, taker)]
            awards.give_award(scene.by(gm), holders, reason.currency, reason=reason, amount=amount)


def _divide(scene: Scene, currency: Currency, takers: list[Holder]) -> None:
    if currency.divides_into:
        points = held_by(keeper(currency, takers[0]), currency) * 2 // 3
        ask, into = scene.by(player_of(takers[0])), scene.currency(currency.divides_into)
        with suppress(Refusal):
            divisions.divide(ask, currency, into=into, points=points)
    elif currency.levels or currency.level_step:
        points = 5 * scene.random.choice(USUAL_SUMS) + scene.random.randrange(5)
        divisions.divide_award(scene.by(scene.gm), currency, points=points, note="The salt wights")


def _spend(scene: Scene, currency: Currency, takers: list[Holder]) -> None:
    options = [each for each in currency.options.all() if not (each.limit and scene.is_tonight)]
    for taker in scene.random.sample(takers[1:], 2) if options else ():
        buyer = scene.gm if currency.held_by == HeldBy.GM else taker
        held = held_by(keeper(currency, buyer), currency)
        if affordable := [option for option in options if option.price <= held]:
            with suppress(Refusal):
                _buy(scene, scene.random.choice(affordable), buyer, held)


def _buy(scene: Scene, option: SpendOption, buyer: Holder, held: int) -> None:
    points = None
    if option.pricing == Pricing.RANGE:
        points = max(option.price, min(option.max_price or held, held // 4))
    choices = {"name": scene.random.choice(DETAILS)} if option.effect == Effect.NAMED else {}
    spending.spend(scene.by(player_of(buyer)), buyer, option, points=points, choices=choices)


def _some(scene: Scene, low: int, high: int) -> int:
    if high - low > LARGE:
        return min(high, max(low, scene.random.choice(USUAL_SUMS)))
    return scene.random.randint(low, min(high, low + 2))
