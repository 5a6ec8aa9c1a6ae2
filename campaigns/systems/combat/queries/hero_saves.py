from dataclasses import dataclass

from campaigns.models import Campaign, Character, Event, Session, Trait
from campaigns.queries.characters import rating_of
from campaigns.systems.combat.events import HERO_SAVE, HERO_SAVE_RESTORE
from rules import combat, names, traits
from rules.errors import BadInput

CHARISMA = "Charisma"


class NoCharisma(BadInput):
    # What programs have always been given for it.
    code = BadInput.code

    def __init__(self, character: Character) -> None:
        super().__init__(f"{character} has no stat called Charisma. Add it to the sheet first.")


@dataclass(frozen=True)
class HeroSave:
    """`last` is the character's latest save, or its restoring."""

    last: Event | None
    is_used: bool


def hero_save_of(campaign: Campaign, character: Character, tonight: Session | None) -> HeroSave:
    last = (
        character.events.standing()
        .filter(action__in=[HERO_SAVE, HERO_SAVE_RESTORE])
        .order_by("-number")
        .first()
    )
    if last is None or last.action == HERO_SAVE_RESTORE:
        return HeroSave(last, is_used=False)
    is_tonights = last.session_id == (tonight.pk if tonight else None)
    return HeroSave(last, is_used=is_tonights or not campaign.rulings.hero_save_each_session)


def charisma_of(character: Character) -> Trait | None:
    stats = character.traits.filter(kind=Trait.Kind.STAT, retired_at=None)
    short = (stat for stat in stats if traits.spelled_out(stat.name) == CHARISMA)
    return names.namesake(CHARISMA, stats) or next(short, None)


def modifier_for_save(campaign: Campaign, character: Character, tonight: Session | None) -> int:
    """Refuses if the character cannot try one, so that its page can say so before the roll."""
    if hero_save_of(campaign, character, tonight).is_used:
        raise combat.HeroSaveUsed(character.name, campaign.rulings)
    if (charisma := charisma_of(character)) is None:
        raise NoCharisma(character)
    return combat.ability_modifier(rating_of(charisma).value)
