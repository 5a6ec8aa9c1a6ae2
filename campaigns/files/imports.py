"""A read ledger beside a campaign: who its names are, and what importing it would leave."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.functional import cached_property

from campaigns.actions import imports
from campaigns.actions.characters import MAX_CHARACTERS
from campaigns.actions.seats import MAX_SEATS
from campaigns.files.errors import TooBig, quoted
from campaigns.files.ledgers import Choices, Ledger, Sheet
from campaigns.models import Campaign, Currency, Player
from campaigns.queries.imports import (
    Match,
    NewCharacter,
    NewPlayer,
    Outcome,
    Roster,
    Spelling,
    lookalike,
    outcomes,
)
from rules import names
from rules.errors import BadInput
from rules.words import counted, listed

MAX_NAMES = MAX_SEATS + MAX_CHARACTERS
MOST_COMPARED = 100  # each with every other, which takes time by the square


class Namesakes(BadInput):
    def __init__(self, name: str, count: int) -> None:
        super().__init__(f"{quoted(name)} could be any of {count} here. Say who is meant.")


def default_choices(campaign: Campaign) -> Choices:
    """Unlabelled points are the first currency in use. Any other is known by its name."""
    currencies = sorted(campaign.currencies.all(), key=lambda each: each.is_used_in(campaign))
    in_use = [currency.slug for currency in currencies if currency.is_used_in(campaign)]
    # Those in use come last, and so win a name that a retired currency shares.
    named = {currency.slug: currency.name for currency in currencies}
    return Choices(currencies=named, currency=in_use[0] if in_use else "")


@dataclass
class Preview:
    """A new character goes to the player of the same name if there is one, or else to `keeper`."""

    keeper: Player
    sheet: Sheet
    ledger: Ledger

    def __post_init__(self) -> None:
        campaign = self.keeper.campaign
        imports.require_new(campaign, self.ledger.digest)
        currencies = {currency.slug: currency for currency in campaign.currencies.all()}
        self._totals: dict[tuple[str, Currency], int] = {
            (name, currencies[slug]): total for (name, slug), total in self.ledger.balances.items()
        }
        spellings = {Spelling.under(currency, name) for name, currency in self._totals}
        if len(spellings) > MAX_NAMES:
            raise TooBig(f"{MAX_NAMES} different names")
        self.spellings = sorted(spellings, key=lambda each: (each.is_character, each.name))
        self.roster = Roster(campaign)
        self.matches: dict[Spelling, Match] = {}

    def match(self, chosen: Mapping[Spelling, Match]) -> None:
        """Settles who everyone is. Players come first, since a new character needs one."""
        for spelling in self.spellings:
            match = chosen.get(spelling) or self._likeliest(spelling)
            if isinstance(match, NewPlayer):
                # The same as another newcomer, who may in turn be someone here.
                other = chosen.get(Spelling(match.name, is_character=False))
                match = other or match
            self.matches[spelling] = match

    def candidates(self, spelling: Spelling) -> list[Match]:
        return [*dict.fromkeys(self.roster.named(spelling) or self.roster.related(spelling))]

    def lookalike(self, spelling: Spelling) -> str:
        """A name here or in the file that this one may be a slip for."""
        in_file = [each for each in self.spellings if each.is_character == spelling.is_character]
        others = [each.name for each in self.roster.of_kind(spelling)]
        if len(in_file) <= MOST_COMPARED:
            others += [each.name for each in in_file]
        return lookalike(spelling.name, others)

    @cached_property
    def outcomes(self) -> list[Outcome]:
        return outcomes(self._totals, self.matches)

    @property
    def remarks(self) -> list[str]:
        """Whatever in the file does not arrive as it was written."""
        remarks = []
        if unread := [quoted(each.header or f"#{each.index + 1}") for each in self.sheet.unread]:
            remarks.append(
                f"Numbers under {listed(unread)} are left out, as nothing explains them."
            )
        if cut := self.ledger.notes_cut:
            remarks.append(f"{counted(cut, 'note')} will be cut to {names.MAX_NOTE} characters.")
        return remarks

    def arguments(self, source: str) -> dict[str, Any]:
        """For `import_ledger`."""
        lines, digest = self.ledger.lines, self.ledger.digest
        return {"source": source, "digest": digest, "lines": lines, "matches": self.matches}

    def _likeliest(self, spelling: Spelling) -> Match:
        if len(found := self.candidates(spelling)) > 1:
            raise Namesakes(spelling.name, len(found))
        if found:
            return found[0]
        if not spelling.is_character:
            return NewPlayer(spelling.name)
        as_player = spelling._replace(is_character=False)
        player = self.matches.get(as_player) or next(iter(self.roster.named(as_player)), None)
        if isinstance(player, Player | NewPlayer):
            return NewCharacter(spelling.name, player)
        return NewCharacter(spelling.name, self.keeper)
