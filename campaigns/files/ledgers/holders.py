"""Whose a row's points are: one name, several, or a player's character."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from campaigns.files.cells import tidy
from campaigns.files.errors import BadRow, quoted
from campaigns.files.ledgers.choices import Choices, Role, Several
from campaigns.files.ledgers.doubts import Doubt, DoubtAbout
from campaigns.files.ledgers.sheet import Sheet
from campaigns.files.tables import Row
from rules.imports import name_key
from rules.names import MAX_NAME
from rules.words import listed

BETWEEN_NAMES = re.compile(r"(?:[,;&+/\n]| and )(?![^(]*\))")
SUFFIX = re.compile(r"(jr|sr|i+|iv|the .*)\.?", re.IGNORECASE)
LONGEST_LIST = 2000


class Played(NamedTuple):
    character: str
    player: str


class Holders:
    """`played` says whose each character is, on a sheet that has both columns."""

    def __init__(self, sheet: Sheet, choices: Choices) -> None:
        self._choices = choices
        self._index = {column.role: column.index for column in sheet.columns}
        self._spellings: dict[str, str] = {}
        # Names repeat down a sheet, so each is worked out once.
        self.spell, self._split = cache(self._spell), cache(self._names_in)
        self.played: dict[str, Played] = {}
        self._players = self._players_by_character(sheet)
        self._cells = self._cells_of_names(sheet)
        self._alone = {name_key(cell) for cell in self._cells}
        self._has_balances = Role.BALANCE in self._index
        self._lists: dict[str, None] = {}
        self._several = choices.several or self._likeliest()

    @property
    def doubts(self) -> list[Doubt]:
        if not self._lists:
            return []
        cells = listed(map(quoted, self._lists), most=3)
        words = f"{cells} may be several names. Who gets the points?"
        return [
            Doubt(DoubtAbout.SEVERAL, words, self._several, is_answered=bool(self._choices.several))
        ]

    def shares(self, row: Row, named: str, currency: str, value: int) -> list[tuple[str, int]]:
        """Who gets what of one figure. `named` is the header of a grid's column."""
        player, character = self._cell(row, Role.HOLDER), self._cell(row, Role.CHARACTER)
        is_characters = currency in self._choices.character_currencies
        is_paired = bool(not named and character and (is_characters or not player))
        cell = named or (character if is_paired else player) or self._choices.holder
        names = [self.spell(cell)]
        if not named and cell is not self._choices.holder and len(self._split(cell)) > 1:
            self._lists[cell] = None
            if self._several != Several.ONE:
                names = self._split(cell)
                value = self._share(row, value, len(names))
        for name in names:
            _check(row, name)
        if is_paired and is_characters and len(self._split(player)) < 2:
            names = [self._character(row, name, self.spell(player)) for name in names]
        return [(name, value) for name in names]

    def _share(self, row: Row, value: int, count: int) -> int:
        if self._several == Several.EACH:
            return value
        if value % count:
            raise BadRow(row.number, f"{value:,} cannot be split evenly among {count} names.")
        return value // count

    def _character(self, row: Row, name: str, player: str) -> str:
        """Two players' characters of one name are `Ash (Jun)` and `Ash (Mara)`."""
        if not player:
            return name
        _check(row, player)
        label = f"{name} ({player})" if len(self._players[name]) > 1 else name
        self.played[label] = Played(name, player)
        return label

    def _players_by_character(self, sheet: Sheet) -> dict[str, set[str]]:
        players = defaultdict(set)
        for row in sheet.rows if Role.CHARACTER in self._index else []:
            if player := self.spell(self._cell(row, Role.HOLDER)):
                players[self.spell(self._cell(row, Role.CHARACTER))].add(player)
        return players

    def _cells_of_names(self, sheet: Sheet) -> set[str]:
        columns = sheet.having(Role.HOLDER, Role.CHARACTER)
        return {row.cell(column.index).strip() for column in columns for row in sheet.rows} - {""}

    def _names_in(self, cell: str) -> list[str]:
        """A cell is one name if the campaign knows it whole, or it has a balance of its own."""
        if len(cell) > LONGEST_LIST or self._choices.knows(tidy(cell)):
            return []
        names = [name for part in BETWEEN_NAMES.split(cell) if (name := tidy(part))]
        if len(names) < 2 or SUFFIX.fullmatch(names[-1]):
            return []
        if self._has_balances and not any(map(self._stands_alone, names)):
            return []
        return list(dict.fromkeys(map(self.spell, names)))

    def _stands_alone(self, name: str) -> bool:
        return name_key(name) in self._alone or self._choices.knows(name)

    def _likeliest(self) -> Several:
        """A column that is all `Surname, Name` holds one person in each cell."""
        if len(self._cells) < 2 or any(cell.count(",") != 1 for cell in self._cells):
            return Several.EACH
        names = [name_key(part) for cell in self._cells for part in cell.split(",")]
        are_apart = len(set(names)) == len(names) and not any(map(self._choices.knows, names))
        return Several.ONE if are_apart else Several.EACH

    def _cell(self, row: Row, role: Role) -> str:
        return row.cell(self._index[role]).strip() if role in self._index else ""

    def _spell(self, name: str) -> str:
        """MARA is Mara, if that came first."""
        return self._spellings.setdefault(name_key(tidy(name)), tidy(name))


def _check(row: Row, name: str) -> None:
    if not name:
        raise BadRow(row.number, "there are points but no name.")
    if len(name) > MAX_NAME:
        raise BadRow(row.number, f"the name {quoted(name)} is over {MAX_NAME} characters.")
