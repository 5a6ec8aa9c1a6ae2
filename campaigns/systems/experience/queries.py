from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.models import AwardReason, Campaign, Character, Currency
from campaigns.models.prepared import prepared
from campaigns.queries.balances import Balance, held_by
from campaigns.queries.viewer import Viewer
from rules import experience, special
from rules.currency import EXPERIENCE
from rules.house_rules import NOTCHES


@dataclass(frozen=True)
class Experience:
    currency: Currency
    total: int
    starting_level: int

    @property
    def level(self) -> int:
        return special.current_level(self.starting_level, self.total)

    @property
    def next_at(self) -> int:
        return special.next_level_at(self.starting_level, self.total)

    @property
    def to_go(self) -> int:
        return self.next_at - self.total

    @property
    def percent(self) -> int:
        """Through the level that the EXP itself has reached, or else through the Shadow levels."""
        if special.shadow_levels(self.starting_level, self.total):
            return 100 * max(0, self.total) // self.next_at
        return experience.percent(self.total)


def currency_in(viewer: Viewer) -> Currency | None:
    return next((each for each in viewer.currencies if each.slug == EXPERIENCE), None)


def experience_of(viewer: Viewer, character: Character) -> Experience | None:
    if (currency := currency_in(viewer)) is None:
        return None
    return Experience(currency, held_by(character, currency), character.starting_level)


def experience_among(balances: list[Balance], character: Character) -> Experience | None:
    """For a page that has read the character's balances already."""
    held = next((each for each in balances if each.currency.slug == EXPERIENCE), None)
    if held is None or held.holder != character:
        return None
    return Experience(held.currency, held.points, character.starting_level)


def marks_of(currency: Currency) -> list[AwardReason]:
    """Those with one amount, which a single tap can give."""
    return [mark for mark in _reasons(currency) if not (mark.retired or mark.is_ranged)]


@prepared
def _reasons(currency: Currency) -> QuerySet[AwardReason]:
    return currency.reasons.all()


def notches(campaign: Campaign) -> QuerySet[AwardReason]:
    return campaign.reasons.filter(currency__slug=EXPERIENCE, slug__in=NOTCHES)


def notches_add(campaign: Campaign) -> bool:
    return notches(campaign).filter(low__gt=0).exists()
