"""The commands as Discord lists them. Each docstring is the description that players see."""

from collections.abc import Callable
from typing import Any

from discord import Interaction, app_commands
from discord.app_commands import Choice, Range, autocomplete, command, describe

from campaigns.discord.bot import delivery, menus, purchases, requests, totals, tying
from campaigns.discord.bot import points as point_commands
from rules import names
from rules.currency import MAX_AMOUNT

Picked = Range[str, 0, menus.MAX_LABEL]
Note = Range[str, 0, names.MAX_NOTE]
Amount = Range[int, 0, MAX_AMOUNT]

_WHO = "For one of your characters, or as a GM, for anyone"
_NOTE = "A note for History"


def _from(menu: Callable[..., menus.Menu[object]], *others: str) -> Any:
    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await delivery.complete(interaction, menu, typed, *others)

    return complete


@command()
@describe(code="From Boonkeeper's Settings, under Discord bot")
async def tie(interaction: Interaction, code: Picked) -> None:
    """Tie your account to your seat, or this channel to a campaign"""
    await delivery.run(interaction, tying.tie, code=code)


@command()
@describe(currency="Only this currency", who="Another player, or a character")
@autocomplete(currency=_from(menus.currencies), who=_from(menus.people))
async def points(interaction: Interaction, currency: Picked = "", who: Picked = "") -> None:
    """See your points. Only you see the answer"""
    await delivery.run(interaction, totals.points, currency=currency, who=who)


@command()
async def party(interaction: Interaction) -> None:
    """Show everyone's totals in the channel"""
    await delivery.run(interaction, totals.party)


@command()
@describe(
    option="What to buy",
    points="How many, if the price is yours to choose",
    choice="Whom or what it is for, if the option asks",
    name="What it is called, if the option asks",
    note=_NOTE,
    who=_WHO,
)
@autocomplete(
    option=_from(menus.options),
    choice=_from(purchases.choices, "option", "who"),
    who=_from(menus.people),
)
async def spend(
    interaction: Interaction,
    option: Picked,
    points: Amount | None = None,
    choice: Picked = "",
    name: Note = "",
    note: Note = "",
    who: Picked = "",
) -> None:
    """Buy something. You see the price before you pay"""
    extras = {"points": points, "choice": choice, "name": name, "note": note, "who": who}
    await delivery.run(interaction, purchases.spend, option=option, **extras)


@command()
@describe(award="What you earned", amount="How many, if it varies", note=_NOTE, who=_WHO)
@autocomplete(award=_from(menus.claims, "who"), who=_from(menus.people))
async def claim(
    interaction: Interaction,
    award: Picked,
    amount: Amount | None = None,
    note: Note = "",
    who: Picked = "",
) -> None:
    """Claim an award"""
    extras = {"amount": amount, "note": note, "who": who}
    await delivery.run(interaction, point_commands.claim, award=award, **extras)


@command()
@describe(to="Who gets them", points="How many", currency="Of what", note=_NOTE, who=_WHO)
@autocomplete(to=_from(menus.takers), currency=_from(menus.giftable), who=_from(menus.people))
async def give(
    interaction: Interaction,
    to: Picked,
    points: Amount,
    currency: Picked,
    note: Note = "",
    who: Picked = "",
) -> None:
    """Give some of your points away"""
    gift = {"to": to, "points": points, "currency": currency, "note": note, "who": who}
    await delivery.run(interaction, point_commands.give, **gift)


@command()
async def undo(interaction: Interaction) -> None:
    """Take back the last thing that you did"""
    await delivery.run(interaction, point_commands.undo_latest)


@command(name="requests")
async def waiting(interaction: Interaction) -> None:
    """Approve or decline what waits for your answer"""
    await delivery.run(interaction, requests.waiting)


@command()
@describe(request="What was asked for", points="Its price")
@autocomplete(request=_from(requests.to_quote))
async def quote(interaction: Interaction, request: Picked, points: Amount) -> None:
    """For a GM: name the price of a request"""
    await delivery.run(interaction, requests.quote, request=request, points=points)


COMMANDS: tuple[app_commands.Command[Any, ..., None], ...] = (
    *(tie, points, party, spend, claim),
    *(give, undo, waiting, quote),
)
