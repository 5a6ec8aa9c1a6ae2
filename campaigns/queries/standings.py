"""What those present hold: a row for each player, and the party's and the GM's pools."""

from dataclasses import dataclass

from campaigns.models import Character, Currency, Player
from campaigns.queries.balances import Balance, Holdings
from campaigns.queries.holders import Present
from campaigns.queries.levels import level_of
from rules.levels import Level
from rules.looks import Drawn

# As many as can be read from across a room.
MOST_ROWS = 16
MOST_COLUMNS = 6
MOST_POOLS = 4
MOST_TOKENS_IN_A_ROW = 10
_AS_TOKENS = (Drawn.TOKENS, Drawn.TRACK)


@dataclass(frozen=True)
class StandingsCell:
    """`points` is None in a character's currency, for a player who has no character."""

    currency: Currency
    points: int | None
    has_tokens: bool
    level: Level | None = None


@dataclass(frozen=True)
class StandingsRow:
    player: Player
    character: Character | None
    cells: list[StandingsCell]


@dataclass(frozen=True)
class Standings:
    rows: list[StandingsRow]
    pools: list[Balance]
    players_left_out: int


def standings(present: Present, currencies: list[Currency]) -> Standings:
    players = present.players[:MOST_ROWS]
    for character in present.characters:
        character.campaign = present.campaign  # Or each would read it again for its level.
    played = {character.player_id: character for character in present.characters}
    shared = [each for each in currencies if each.is_shared][:MOST_POOLS]
    keepers = [present.holders_of(currency)[0] for currency in shared]
    held = Holdings([*players, *present.characters, *keepers])
    own = [each for each in currencies if not each.is_shared and present.holders_of(each)]
    rows = [StandingsRow(player, played.get(player.pk), []) for player in players]
    rows.sort(key=lambda row: (row.character or row.player).name.casefold())
    for currency in sorted(own[:MOST_COLUMNS], key=lambda each: each.drawn not in _AS_TOKENS):
        _add_column(rows, currency, held)
    pools = [
        Balance(keeper, currency, held.of(keeper, currency.pk))
        for keeper, currency in zip(keepers, shared, strict=True)
    ]
    return Standings(rows if own else [], pools, len(present.players) - len(players))


def _add_column(rows: list[StandingsRow], currency: Currency, held: Holdings) -> None:
    """A column is all tokens or all numbers, so that it can be compared at a glance."""
    holders = [row.character if currency.is_held_by_characters else row.player for row in rows]
    amounts = [held.of(holder, currency.pk) if holder else None for holder in holders]
    has_tokens = currency.drawn in _AS_TOKENS and all(
        0 <= (amount or 0) <= MOST_TOKENS_IN_A_ROW for amount in [currency.cap, *amounts]
    )
    for row, holder, amount in zip(rows, holders, amounts, strict=True):
        level = level_of(holder, currency, amount or 0) if holder else None
        row.cells.append(StandingsCell(currency, amount, has_tokens, level))
