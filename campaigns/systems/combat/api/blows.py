from http import HTTPStatus
from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema
from ninja.errors import HttpError

from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import CharacterId, Face, Text, Whole, Write
from campaigns.ledger.ask import Ask
from campaigns.models import Event, Trait
from campaigns.systems.combat.actions import blows
from campaigns.systems.combat.queries.blows import BLOWS, Blow, blow_of
from rules.dice import MAX_DICE

router = Router(tags=["blows"])


class BlowOut(Schema):
    location: str | None = Field(default=None, alias="critical.location")
    is_fatal: bool = Field(default=False, alias="critical.fatal")
    multiplier: int | None
    dice: str
    bonus: int
    rolled: int = Field(description="How many times its damage has been rolled.")
    can_roll: bool
    working: str = Field(examples=["(8 + 3) × 3 + 2 = 35"])

    @staticmethod
    def resolve_rolled(blow: Blow) -> int:
        return len(blow.damage)


class CriticalIn(Write):
    percentile: Face = None

    @property
    def typed(self) -> str:
        return "" if self.percentile is None else str(self.percentile)


class SpellIn(CriticalIn):
    character_id: CharacterId = None
    spell: Text


class DamageIn(Write):
    rolled: Whole = Field(default=0, description="The blow's `rolled`: 1 or more for oomph.")
    faces: list[Whole] = Field(
        default=[], max_length=MAX_DICE, description="Of real dice. Left out, the app rolls."
    )
    dice: Text = Field(default="", description="By default, the weapon's. A spell needs them.")
    bonus: Whole | None = Field(default=None, description="By default, the weapon's.")


@router.post("/campaigns/{campaign}/events/{event}/critical")
def follow_natural_20(
    request: HttpRequest, campaign: UUID, event: UUID, key: Key, body: CriticalIn = CriticalIn()
) -> Answer:
    """The critical that goes with a weapon's check."""
    call = Call(request, campaign)
    natural_20 = call.find(Event, event)
    return call.saved(
        blows.follow_natural_20(call.ask(key, body), natural_20, percentile=body.typed)
    )


@router.post("/campaigns/{campaign}/weapons/{weapon}/critical")
def strike_critical(
    request: HttpRequest, campaign: UUID, weapon: UUID, key: Key, body: CriticalIn = CriticalIn()
) -> Answer:
    """A weapon's critical that earns no check."""
    call = Call(request, campaign)
    ask, used = call.ask(key, body), call.find(Trait, weapon)
    return call.saved(
        blows.strike_critical(ask, used.character, attack=used, percentile=body.typed)
    )


@router.post("/campaigns/{campaign}/spell-criticals")
def cast_critical(request: HttpRequest, campaign: UUID, key: Key, body: SpellIn) -> Answer:
    call = Call(request, campaign)
    ask, hero = call.ask(key, body), call.character(body.character_id)
    return call.saved(blows.strike_critical(ask, hero, attack=body.spell, percentile=body.typed))


@router.post("/campaigns/{campaign}/weapons/{weapon}/blow")
def place_blow(request: HttpRequest, campaign: UUID, weapon: UUID, key: Key) -> Answer:
    """A well-placed blow: the roll fell in the weapon's threat range."""
    call = Call(request, campaign)
    used = call.find(Trait, weapon)
    return call.saved(blows.place_blow(call.ask(key), used.character, weapon=used))


@router.get("/campaigns/{campaign}/blows/{blow}", response=BlowOut)
def get_blow(request: HttpRequest, campaign: UUID, blow: UUID) -> Blow:
    """A critical or a well-placed blow, for those who may roll its damage."""
    call = Call(request, campaign)
    struck = _struck(call, blow)
    blows.roll_damage.authorise(Ask.by(call.player), struck)
    return blow_of(struck)


@router.post("/campaigns/{campaign}/blows/{blow}/damage")
def roll_damage(
    request: HttpRequest, campaign: UUID, blow: UUID, key: Key, body: DamageIn = DamageIn()
) -> Answer:
    """The first damage, or its oomph."""
    call = Call(request, campaign)
    roll = body.model_dump(exclude={"confirm"}) | {"faces": " ".join(map(str, body.faces))}
    return call.saved(blows.roll_damage(call.ask(key, body), _struck(call, blow), **roll))


def _struck(call: Call, blow: UUID) -> Event:
    if (event := call.find(Event, blow)).action not in BLOWS:
        raise HttpError(HTTPStatus.NOT_FOUND, f"The event {blow} is not a blow.")
    return event
