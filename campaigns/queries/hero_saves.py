from dataclasses import dataclass

from campaigns.models import Campaign, Character, Event, Session

SAVE = "hero-save"
RESTORE = "hero-save.restore"


@dataclass(frozen=True)
class HeroSave:
    """`last` is the character's latest save, or its restoring."""

    last: Event | None
    is_used: bool


def hero_save_of(campaign: Campaign, character: Character, tonight: Session | None) -> HeroSave:
    last = (
        character.events.standing().filter(action__in=[SAVE, RESTORE]).order_by("-number").first()
    )
    if last is None or last.action == RESTORE:
        return HeroSave(last, is_used=False)
    is_tonights = last.session_id == (tonight.pk if tonight else None)
    return HeroSave(last, is_used=is_tonights or not campaign.rulings.hero_save_each_session)
