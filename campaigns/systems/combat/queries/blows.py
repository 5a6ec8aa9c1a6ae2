"""A critical or a well-placed blow, as far as it has been rolled."""

from dataclasses import dataclass

from campaigns.ledger import changes
from campaigns.models import Event, Trait
from campaigns.models.ledger import EventQuerySet
from campaigns.queries.uses import naming
from campaigns.systems.combat.events import BLOW_CRITICAL, BLOW_DAMAGE, BLOW_WELL_PLACED
from rules import combat
from rules.dice import Dice, Roll

BLOWS = (BLOW_CRITICAL, BLOW_WELL_PLACED)


@dataclass(frozen=True)
class Blow:
    event: Event
    damage: list[Event]

    @property
    def critical(self) -> combat.Critical | None:
        percentile = self.event.details.get("percentile")
        return combat.critical(percentile) if percentile else None

    @property
    def multiplier(self) -> int | None:
        return self.critical.multiplier if self.critical else self.event.details["multiplier"]

    @property
    def dice(self) -> str:
        """The weapon's, until damage is rolled with others."""
        return str(self._settled.details["dice"])

    @property
    def bonus(self) -> int:
        return int(self._settled.details["bonus"])

    @property
    def rolls(self) -> list[Roll]:
        return [Dice.parse(self.dice).typed(each.details["faces"]) for each in self.damage]

    @property
    def can_roll(self) -> bool:
        if self.multiplier is None or self.event.is_reversed:
            return False
        return not self.damage or (self.critical is not None and combat.has_oomph(self.rolls))

    @property
    def working(self) -> str:
        if not (self.damage and self.multiplier):
            return ""
        faces = [face for roll in self.rolls for face in roll.faces]
        return combat.working(faces, self.multiplier, self.bonus + Dice.parse(self.dice).modifier)

    @property
    def _settled(self) -> Event:
        return self.damage[0] if self.damage else self.event


def blow_of(event: Event) -> Blow:
    damage = event.dependants.standing().filter(action=BLOW_DAMAGE).order_by("number")
    rolls: list[Event] = []
    # Each roll rests on the one before, so an undo takes the later ones with it.
    while step := damage.first():
        rolls.append(step)
        damage = step.dependants.standing().filter(action=BLOW_DAMAGE)
    return Blow(event, rolls)


def usual_damage(blow: Blow) -> tuple[str, int]:
    """The dice and bonus to offer: the sheet's, or else the last typed for that attack."""
    if blow.dice:
        return blow.dice, blow.bonus
    attack = blow.event.label.partition(" with ")[2]
    rolls = Event.objects.standing().filter(character=blow.event.character_id, action=BLOW_DAMAGE)
    last = rolls.filter(rests_on__label__iendswith=f" with {attack}").order_by("-number").first()
    if last is None or last.rests_on is None:
        return "", blow.bonus
    # Ten checks may have raised the weapon's own bonus since.
    earned = blow.bonus - last.rests_on.details["bonus"]
    return last.details["dice"], last.details["bonus"] + earned


def critical_after(natural_20: Event) -> Event | None:
    return natural_20.dependants.standing().filter(action=BLOW_CRITICAL).first()


def struck_with(weapon: Trait, events: EventQuerySet) -> list[Event]:
    """A blow keeps only its weapon's name, as it was that day."""
    if not weapon.is_weapon:
        return []
    theirs = events.filter(character=weapon.character_id)
    edits = (change for event in naming(theirs, weapon) for change in changes.kept_in(event))
    names = {weapon.name, *(edit.before for edit in edits if edit.field == "name")}
    blows = theirs.filter(action__in=BLOWS)
    return [blow for blow in blows if blow.label.partition(" with ")[2] in names]
