from typing import Literal
from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router

from campaigns.actions.traits import Named as ByName
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import CharacterId, Text, Whole, Write
from campaigns.models import Trait
from campaigns.systems.checks import actions as checks
from rules.checks import WeaponBonus

router = Router(tags=["characters"])


class CheckIn(Write):
    character_id: CharacterId = None
    kind: Literal["skill", "stat", "weapon", "initiative"] = "skill"
    name: Text = Field(
        default="", description="In any letter case. A new name is added to the sheet."
    )
    count: Whole = 1


class BonusIn(Write):
    bonus: WeaponBonus


@router.post("/campaigns/{campaign}/checks")
def record_check(request: HttpRequest, campaign: UUID, key: Key, body: CheckIn) -> Answer:
    call = Call(request, campaign)
    character, on = call.character(body.character_id), ByName(body.kind, body.name)
    return call.saved(checks.record_checks(call.ask(key, body), character, on=on, count=body.count))


@router.post("/campaigns/{campaign}/weapons/{weapon}/bonus")
def choose_bonus(
    request: HttpRequest, campaign: UUID, weapon: UUID, key: Key, body: BonusIn
) -> Answer:
    """Trades a weapon's ten checks for +1 to hit or +1 damage."""
    call = Call(request, campaign)
    return call.saved(
        checks.choose_bonus(call.ask(key, body), call.find(Trait, weapon), bonus=body.bonus)
    )
