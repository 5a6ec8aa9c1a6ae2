"""What goes on paper for a night without phones."""

from dataclasses import dataclass

from django.db.models import prefetch_related_objects

from campaigns.models import AwardReason, Character, Currency
from campaigns.queries import purses
from campaigns.queries.characters import CharacterSheet, keeps_sheets, sheets_of
from campaigns.queries.purses import Purse
from campaigns.queries.viewer import Viewer
from rules.confidence import allotment
from rules.currency import AwardedAt


@dataclass(frozen=True)
class Handout:
    """A character's sheet, with its own points and its player's."""

    sheet: CharacterSheet
    shows_traits: bool
    purses: list[Purse]

    @property
    def confidence(self) -> range:
        """A box for each point of a story's allotment."""
        return range(allotment(self.sheet.character.confidence_score))


def handouts(viewer: Viewer, characters: list[Character]) -> list[Handout]:
    prefetch_related_objects(characters, "player")
    players = {character.player for character in characters}
    held = purses.purses(viewer, [*players, *characters], effects=[])
    return [
        Handout(
            sheet,
            keeps_sheets(viewer),
            [purse for purse in held if purse.holder.pk in (each.pk, each.player_id)],
        )
        for each, sheet in zip(characters, sheets_of(characters), strict=True)
    ]


def session_awards(viewer: Viewer) -> dict[Currency, list[AwardReason]]:
    """The lines of the end-of-session sheet."""
    nightly = {
        each.pk: each
        for each in viewer.currencies
        if each.awarded_at == AwardedAt.SESSION and not each.secret
    }
    awards: dict[Currency, list[AwardReason]] = {currency: [] for currency in nightly.values()}
    for reason in AwardReason.objects.filter(currency__in=nightly, retired=False):
        awards[nightly[reason.currency_id]].append(reason)
    return {currency: reasons for currency, reasons in awards.items() if reasons}
