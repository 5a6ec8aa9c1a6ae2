"""Who the names in a sheet are: someone here, someone new, or another spelling in the sheet."""

from collections.abc import Iterable, Mapping

from campaigns.actions.characters import MAX_CHARACTERS
from campaigns.actions.seats import MAX_SEATS
from campaigns.files.errors import TooBig, quoted
from campaigns.files.ledgers.holders import Played
from campaigns.models import Character, Player
from campaigns.queries.imports import Match, NewCharacter, NewPlayer, Roster, Spelling, lookalike
from rules.errors import BadInput

MAX_NAMES = MAX_SEATS + MAX_CHARACTERS
MOST_COMPARED = 100  # each with every other, which takes time by the square


class Namesakes(BadInput):
    code = "namesakes"

    def __init__(self, name: str, count: int) -> None:
        super().__init__(f"{quoted(name)} could be any of {count} here. Say who is meant.")


class Matching:
    """A new character goes to the player beside it, or of the same name, or else to `keeper`."""

    def __init__(
        self, keeper: Player, spellings: Iterable[Spelling], played: Mapping[str, Played]
    ) -> None:
        self.keeper, self._played = keeper, played
        self._in_file = dict.fromkeys(spellings)
        if len(self._in_file) > MAX_NAMES:
            raise TooBig(f"{MAX_NAMES} different names")
        self.roster = Roster(keeper.campaign)
        for spelling in list(self._in_file):
            if (own := self._beside(spelling)) and not self.candidates(spelling):
                self._in_file[Spelling(own.player, is_character=False)] = None
        self.spellings = sorted(self._in_file, key=lambda each: (each.is_character, each.name))
        self.matches: dict[Spelling, Match] = {}

    def match(self, chosen: Mapping[Spelling, Match]) -> None:
        """Settles who everyone is. Players come first, since a new character needs one."""
        for spelling in self.spellings:
            first = self._first_spelling(spelling, chosen)
            is_own = first in chosen and self._same_as(first, chosen) is None
            self.matches[spelling] = chosen[first] if is_own else self._likeliest(first)

    def candidates(self, spelling: Spelling) -> list[Match]:
        if own := self._beside(spelling):
            return [*self._characters_like(own)]
        return [*dict.fromkeys(self.roster.named(spelling) or self.roster.related(spelling))]

    def is_plainly_here(self, spelling: Spelling) -> bool:
        """Whether exactly one holder of the right kind has this name."""
        found = self.candidates(spelling) if self._beside(spelling) else self.roster.named(spelling)
        return len(found) == 1

    def lookalike(self, spelling: Spelling) -> str:
        """A name here or in the file that this one may be a slip for."""
        in_file = [each for each in self.spellings if each.is_character == spelling.is_character]
        others = [each.name for each in self.roster.of_kind(spelling)]
        if len(in_file) <= MOST_COMPARED:
            others += [each.name for each in in_file]
        return lookalike(spelling.name, others)

    def same_as(self, other: Spelling) -> Match:
        """What to choose for a name that is only another way to spell `other`, in this file."""
        return (
            NewCharacter(other.name, self.keeper) if other.is_character else NewPlayer(other.name)
        )

    def _same_as(self, spelling: Spelling, chosen: Mapping[Spelling, Match]) -> Spelling | None:
        match, own = chosen.get(spelling), self._beside(spelling)
        if not isinstance(match, NewPlayer | NewCharacter) or (own and own.character == match.name):
            return None
        other = spelling._replace(name=match.name)
        return other if other != spelling and other in self._in_file else None

    def _first_spelling(self, spelling: Spelling, chosen: Mapping[Spelling, Match]) -> Spelling:
        """Follows “the same as”. Where each is said to be the other, the file's first one wins."""
        path = [spelling]
        while other := self._same_as(path[-1], chosen):
            if other in path:
                return min(path[path.index(other) :], key=list(self._in_file).index)
            path.append(other)
        return path[-1]

    def _beside(self, spelling: Spelling) -> Played | None:
        return self._played.get(spelling.name) if spelling.is_character else None

    def _characters_like(self, own: Played) -> list[Character]:
        """Where the sheet's player is here, someone else's character is not meant."""
        players = self.roster.named(Spelling(own.player, is_character=False))
        named = self.roster.named(Spelling(own.character, is_character=True))
        characters = [each for each in named if isinstance(each, Character)]
        is_shared = own.character not in self._played
        if players or is_shared:
            return [each for each in characters if each.player in players]
        return characters

    def _likeliest(self, spelling: Spelling) -> Match:
        if len(found := self.candidates(spelling)) > 1:
            raise Namesakes(spelling.name, len(found))
        if found:
            return found[0]
        if not spelling.is_character:
            return NewPlayer(spelling.name)
        name, played_by = self._beside(spelling) or (spelling.name, spelling.name)
        as_player = Spelling(played_by, is_character=False)
        player = self.matches.get(as_player) or next(iter(self.roster.named(as_player)), None)
        return NewCharacter(name, player if isinstance(player, Player | NewPlayer) else self.keeper)
