"""What a command's arguments can be. One list both completes an argument and reads it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from campaigns.discord.bot.caller import Caller
from campaigns.discord.text import clip
from campaigns.models import (
    AwardReason,
    Character,
    Currency,
    Holder,
    Record,
    SharedHolder,
    SpendOption,
    player_of,
)
from campaigns.queries import balances, purses
from campaigns.queries.starters import Starters
from rules import names
from rules.currency import HeldBy, Pricing
from rules.errors import BadInput
from rules.words import amount_of, name_after

MAX_COMPLETIONS = 25
MAX_LABEL = 100

T = TypeVar("T", covariant=True)
R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Item(Generic[T]):
    thing: T
    value: str
    name: str
    detail: str = ""

    @property
    def label(self) -> str:
        return clip(f"{self.name} ({self.detail})" if self.detail else self.name, MAX_LABEL)


@dataclass(frozen=True)
class Menu(Generic[T]):
    what: str
    items: list[Item[T]]

    def completions(self, typed: str) -> list[tuple[str, str]]:
        """Labels and values. Those that start with what is typed come first."""
        start = names.key(typed)
        found = [item for item in self.items if start in names.key(item.label)]
        found.sort(key=lambda item: not names.key(item.label).startswith(start))
        return [(item.label, item.value) for item in found[:MAX_COMPLETIONS]]

    def pick(self, typed: str) -> T:
        """Discord sends a completion's value, or else whatever was typed."""
        wanted = names.key(typed)
        found = [
            item.thing
            for item in self.items
            if wanted in map(names.key, (item.value, item.name, item.label))
        ]
        if len(found) != 1:
            problem = "More than one" if found else "No"
            raise BadInput(f"{problem} {self.what} here is called “{typed}”. Pick from the list.")
        return found[0]


def row(thing: R, detail: object = "") -> Item[R]:
    return Item(thing, thing.pk.hex, str(thing), str(detail))


def currencies(caller: Caller) -> Menu[Currency]:
    return Menu("currency", [row(each) for each in caller.viewer.currencies])


def giftable(caller: Caller) -> Menu[Currency]:
    passed_on = [each for each in caller.viewer.currencies if each.gifts or each.divides_into]
    return Menu("currency", [row(each) for each in passed_on])


def people(caller: Caller) -> Menu[Holder]:
    characters = balances.characters(caller.campaign) if caller.viewer.has_characters else []
    items: list[Item[Holder]] = [row(player) for player in caller.campaign.players.seated()]
    items += [row(character, f"played by {character.player}") for character in characters]
    return Menu("player or character", items)


def takers(caller: Caller) -> Menu[Holder | SharedHolder]:
    shared = [row(holder) for holder in caller.viewer.shared_holders if holder.kind == HeldBy.PARTY]
    return Menu("player or character", [*people(caller).items, *shared])


def named_or_caller(caller: Caller, typed: str) -> Holder:
    return people(caller).pick(typed) if typed else caller.player


def options(caller: Caller) -> Menu[SpendOption]:
    viewer = caller.viewer
    usable = [c for c in viewer.currencies if viewer.runs_tonight or c.held_by != HeldBy.GM]
    on_sale = [
        option
        for currency in usable
        for option in viewer.options[currency.pk]
        if purses.is_on_sale(option, caller.campaign)
    ]
    return Menu("option", [row(each, _price(each)) for each in on_sale])


def claims(caller: Caller, who: str = "") -> Menu[AwardReason]:
    named = named_or_caller(caller, who)
    return Menu("award to claim", list(_claims(caller, named)))


def _claims(caller: Caller, named: Holder) -> Iterable[Item[AwardReason]]:
    player = player_of(named)
    character = named if isinstance(named, Character) else caller.character_of(player)
    for claim in Starters(caller.viewer, player, character).claims:
        reason = claim.reason
        amount = f"{reason.low:,}" + (f" to {reason.high:,}" if reason.high != reason.low else "")
        yield row(reason, f"{amount} {name_after(reason.high, reason.currency)}")


def _price(option: SpendOption) -> str:
    if option.quoted:
        return f"the GM's price in {option.currency}"
    if option.pricing == Pricing.ALL:
        return f"all your {option.currency}"
    least = amount_of(option.price, option.currency)
    return f"from {least}" if option.pricing == Pricing.RANGE else least
