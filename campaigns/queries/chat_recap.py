"""A night's recap as plain text, for a group chat."""

import re
from collections.abc import Iterator
from itertools import groupby

from campaigns.queries.nights import RanksGained, Recap, Takings
from rules.words import counted, figure, listed, signed

# Discord's and Telegram's mentions have an @, and Slack's a ! before a word.
_MENTION = re.compile(r"@|!(?=\w)")
_UNSEEN = "\N{ZERO WIDTH SPACE}"


def defused(text: str) -> str:
    """It reads the same, but a name such as @everyone notifies nobody."""
    return _MENTION.sub(rf"\g<0>{_UNSEEN}", text)


def for_chat(recap: Recap) -> str:
    return defused("\n\n".join("\n".join(lines) for lines in _paragraphs(recap) if any(lines)))


def _paragraphs(recap: Recap) -> Iterator[list[str]]:
    night = recap.session
    day = f"{night.date:%a} {night.date.day} {night.date:%b}"
    yield [f"{night.campaign}, session {night.number} ({day})"]
    yield [night.notes]
    for currency, purses in groupby(recap.purses, lambda each: each.currency):
        yield [str(currency), *map(_takings, purses)]
    yield [
        *(f"{each.holder} reached level {each.number}" for each in recap.levels),
        *map(_gain, recap.ranks),
        *(f"{who} rolled {counted(n, 'natural 20')}" for who, n in recap.naturals.items()),
        *(f"{character} died" for character in recap.deaths),
    ]
    yield [
        f"{buyer} spent on "
        + listed(f"“{each.option}”" + (f" ×{each.times}" if each.times > 1 else "") for each in own)
        for buyer, own in groupby(recap.purchases, lambda each: each.buyer)
    ]


def _gain(gain: RanksGained) -> str:
    # An item followed by +1 would read as a magic one.
    if gain.trait.is_possession:
        times = f" ×{gain.count}" if gain.count > 1 else ""
        return f"{gain.trait.character} got {gain.what}{times}"
    return f"{gain.trait.character}: {gain.what} {signed(gain.count)}"


def _takings(purse: Takings) -> str:
    moves = [signed(each) for each in (purse.earned, -purse.spent) if each]
    if purse.by_the_rules:
        moves.append(f"{signed(purse.by_the_rules)} by the rules")
    return f"{purse.holder} {', '.join(moves)}, now {figure(purse.balance)}"
