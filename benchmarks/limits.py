"""Campaigns that stand at the stated limits, or at a `share` of them, made in bulk."""

from datetime import date, timedelta

from campaigns.actions.attendance import MAX_PRESENT
from campaigns.actions.seats import MAX_SEATS
from campaigns.demo.padding import fill_night
from campaigns.models import AwardReason, Currency, Player, Session, Trait
from rules.currency_limits import MAX_CURRENCIES, MAX_REASONS
from rules.traits import MAX_TRAITS
from tests.table import Table, by

CHARACTERS = 60
ENTRIES_A_NIGHT = 10_000
# A tick, a menu, a box for an amount and a box for a count.
SHAPES = [(1, 1, False), (1, 5, False), (1, 50, False), (2, 2, True)]


def seated(count):
    table = Table()
    Player.objects.bulk_create(
        Player(campaign=table.campaign, name=f"Player {number}") for number in range(count - 2)
    )
    return table, [seat for seat in table.campaign.players.seated() if not seat.is_gm]


def every_seat(share):
    return seated(round(MAX_SEATS * share) - 1)[0]


def longest_sheet(share):
    """The table and its open session. Every line is routine, so every cell opens filled."""
    table, players = seated(round(MAX_PRESENT * share))
    campaign = table.campaign
    like = {name: getattr(table.currency(), name) for name in ("held_by", "awarded_at", "cap_at")}
    for position in range(campaign.currencies.count(), MAX_CURRENCIES):
        named = {"campaign": campaign, "slug": f"coin-{position}", "name": f"Coin {position}"}
        currency = Currency.objects.create(position=position, refill="none", **named, **like)
        AwardReason.objects.bulk_create(_reason(currency, each) for each in range(MAX_REASONS))
    return table, table.start(*players)


def _reason(currency, number):
    low, high, repeatable = SHAPES[number % len(SHAPES)]
    return AwardReason(
        campaign=currency.campaign,
        currency=currency,
        slug=f"deed-{number}",
        name=f"Deed {number}",
        position=number,
        low=low,
        high=high,
        repeatable=repeatable,
        routine=True,
        rarity="any",
    )


def fullest_characters(share):
    table, players = seated(round(CHARACTERS * share))
    characters = [table.character(player, f"{player}'s hero") for player in players]
    Trait.objects.bulk_create(
        Trait(campaign=table.campaign, character=each, kind="skill", name=f"Skill {number}")
        for each in characters
        for number in range(MAX_TRAITS)
    )
    return table


def long_history(entries):
    table, players = seated(6)
    for night, done in enumerate(range(0, entries, ENTRIES_A_NIGHT)):
        session = Session.objects.create(
            campaign=table.campaign,
            number=night + 1,
            date=date(2015, 1, 1) + timedelta(weeks=night),
            gm=table.gm,
            status=Session.Status.CLOSED,
        )
        count = min(ENTRIES_A_NIGHT, entries - done)
        fill_night(by(table.gm), session, players, table.currency(), count)
    return table
