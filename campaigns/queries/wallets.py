"""A player's balances as home shows them: one purse open, and a line for each of the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from campaigns import registry
from campaigns.models import Character, Event, Holder, Player
from campaigns.queries import purses
from campaigns.queries.balances import Balance, Holdings
from campaigns.queries.purses import Purse
from campaigns.queries.viewer import Viewer
from rules.currency import HeldBy


@dataclass(frozen=True)
class ClosedPurse(Balance):
    # Who could spend, give or add to it. With nobody, there is only its statement to open.
    user: Holder | None


@dataclass(frozen=True)
class Wallet:
    open_purse: Purse | None
    # A pyramid needs a card, both to be drawn and for the help that is asked of it.
    pyramids: list[Purse]
    others: list[ClosedPurse]
    # All of them, with any that a game system's panel draws.
    balances: list[Balance]


def wallet_of(
    viewer: Viewer, player: Player, character: Character | None, effects: Sequence[Event]
) -> Wallet:
    """The open purse is the GM's, for whoever uses that, or else the first that buys anything."""
    own: list[Holder] = [player, character] if character else [player]
    held = Holdings([*own, *viewer.shared_holders])
    balances = [each for holder in own for each in held.balances(holder, viewer.currencies)]
    if player.is_gm and character is None:
        # A GM who only runs the game has no use for an empty purse.
        balances = [each for each in balances if _holds_anything(viewer, held, each)]
    balances += purses.shared_balances(viewer, held, player)
    balances.sort(key=lambda each: each.currency.position)
    spendable = [each for each in balances if _buys_anything(viewer, player, each)]
    in_panels = {slug for system in registry.systems() for slug in system.draws_currencies}
    shown = [each for each in balances if each in spendable or each.currency.slug not in in_panels]
    if not shown:
        return Wallet(None, [], [], balances)
    the_gms = [each for each in spendable if each.currency.held_by == HeldBy.GM]
    first = (the_gms or spendable or shown)[0]
    rest = [each for each in shown if each is not first]
    opened = partial(purses.purse_for, viewer, held, user=player, effects=effects)
    return Wallet(
        opened(first) if character else purses.without_a_character(viewer, opened(first)),
        [opened(each) for each in rest if each.currency.pyramid],
        [_closed(viewer, player, each) for each in rest if not each.currency.pyramid],
        balances,
    )


def of_character(viewer: Viewer, character: Character) -> list[ClosedPurse]:
    """A dead character's too, whose gold its player may still hand on."""
    in_panels = {slug for system in registry.systems() for slug in system.draws_currencies}
    held = Holdings([character]).balances(character, viewer.currencies)
    shown = [each for each in held if each.currency.slug not in in_panels]
    if character.retired_at or not (viewer.is_gm or viewer.player.pk == character.player_id):
        return [ClosedPurse(character, each.currency, each.points, None) for each in shown]
    return [_closed(viewer, character.player, each) for each in shown]


def _holds_anything(viewer: Viewer, held: Holdings, balance: Balance) -> bool:
    options = viewer.options[balance.currency.pk]
    return bool(balance.points) or any(held.of(balance.holder, option.pk) for option in options)


def _buys_anything(viewer: Viewer, player: Player, balance: Balance) -> bool:
    return purses.may_use(viewer, player, balance.currency) and any(
        purses.is_on_sale(option, viewer.campaign) for option in viewer.options[balance.currency.pk]
    )


def _closed(viewer: Viewer, player: Player, balance: Balance) -> ClosedPurse:
    holder, currency = balance.holder, balance.currency
    has_uses = bool(viewer.options[currency.pk]) or currency.gifts or currency.assistance
    user = holder if isinstance(holder, Player | Character) else player
    is_usable = (has_uses or currency.is_shared) and purses.may_use(viewer, player, currency)
    return ClosedPurse(holder, currency, balance.points, user if is_usable else None)
