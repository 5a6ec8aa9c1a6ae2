"""Asks who a name in an imported sheet is."""

from django import forms
from django.utils.html import escape

from campaigns.files.imports import Preview
from campaigns.models import Character
from campaigns.queries.imports import Match, NewCharacter, NewPlayer, Spelling

ALIKE = "alike"


class MatchField(forms.ChoiceField):
    """Left blank, it takes the preview's own guess. `matches` are the others, by their value."""

    def __init__(self, preview: Preview, spelling: Spelling) -> None:
        likely = preview.candidates(spelling)
        alike = "" if likely else preview.lookalike(spelling)
        has_no_player = spelling.is_character and spelling.name not in preview.ledger.played
        self.is_doubtful = bool(likely or alike or has_no_player)
        self.matches = _possible_matches(preview, spelling, alike)
        others = [
            (key, f"The same as {alike}" if key == ALIKE else _described(match))
            for key, match in self.matches.items()
        ]
        super().__init__(
            label=spelling.name,
            choices=[("", _by_default(likely, spelling)), *others],
            help_text=alike and escape(f"Is this {alike}?"),
            required=False,
        )


def _possible_matches(preview: Preview, spelling: Spelling, alike: str) -> dict[str, Match]:
    roster = preview.roster
    options: dict[str, Match] = {str(each.pk): each for each in roster.of_kind(spelling)}
    if alike and not preview.candidates(other := spelling._replace(name=alike)):
        options[ALIKE] = preview.same_as(other)
    if spelling.is_character:
        played = preview.ledger.played.get(spelling.name)
        name = played.character if played else spelling.name
        return options | {f"new:{p.pk}": NewCharacter(name, p) for p in roster.players}
    if preview.candidates(spelling):
        options["new"] = NewPlayer(spelling.name)
    return options


def _by_default(likely: list[Match], spelling: Spelling) -> str:
    if not likely:
        return "A new character" if spelling.is_character else "A new player"
    return _described(likely[0]) if len(likely) == 1 else "Choose who"


def _described(match: Match) -> str:
    if isinstance(match, NewCharacter):
        return f"A new character for {match.player}"
    if isinstance(match, NewPlayer):
        return "A new player"
    return f"{match} ({match.player})" if isinstance(match, Character) else match.name
