from collections.abc import Mapping
from typing import Any, TypedDict

from campaigns.ledger.events import Checked
from campaigns.ledger.kinds import EventKind, NoDetails
from rules import combat
from rules.dice import Dice


class Strike(TypedDict):
    dice: str
    bonus: int


class CriticalRoll(Strike):
    percentile: int


class WellPlaced(Strike):
    multiplier: int


class DamageRoll(Strike):
    faces: list[int]


class FighterKey(TypedDict):
    key: str


class InitiativeRoll(FighterKey, Checked):
    name: str
    face: int | None
    score: int
    attacks: int


def _check_percentile(details: Mapping[str, Any]) -> None:
    if "percentile" in details:
        combat.critical(details["percentile"])


def _check_faces(details: DamageRoll) -> None:
    Dice.parse(details["dice"]).typed(details["faces"])


def _check_initiative(details: InitiativeRoll) -> None:
    combat.Combatant("", True, details["face"] or 0, details["score"], details["attacks"])


COMBAT_START = EventKind[NoDetails]("combat.start")
COMBAT_END = EventKind[NoDetails]("combat.end")
INITIATIVE_ROUND = EventKind[NoDetails]("initiative.round")
INITIATIVE_ROLL = EventKind[InitiativeRoll](
    "initiative.roll", InitiativeRoll, check=_check_initiative
)
INITIATIVE_DROP = EventKind[FighterKey]("initiative.drop", FighterKey)
BLOW_CRITICAL = EventKind[CriticalRoll]("blow.critical", CriticalRoll, check=_check_percentile)
BLOW_WELL_PLACED = EventKind[WellPlaced]("blow.well-placed", WellPlaced, check=_check_percentile)
BLOW_DAMAGE = EventKind[DamageRoll]("blow.damage", DamageRoll, check=_check_faces)
HERO_SAVE = EventKind[NoDetails]("hero-save")
HERO_SAVE_RESTORE = EventKind[NoDetails]("hero-save.restore")
