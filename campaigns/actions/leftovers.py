"""What an event brought about without keeping an edit for it, and an undo must still put right."""

from collections.abc import Collection
from datetime import datetime

from campaigns.actions import undo_rules
from campaigns.actions.characters import USUAL_TRAITS
from campaigns.models import Event, Trait

_REMOVAL = "trait.remove"


def clear(undone: Collection[Event]) -> None:
    for trait, since in stray_traits(undone).items():
        Trait.objects.filter(pk=trait.pk).update(retired_at=since)


def stray_traits(undone: Collection[Event]) -> dict[Trait, datetime]:
    """Those that only these events put or kept on a sheet, each with when it counts as gone.

    A check or a purchase writes in the trait that it names, and brings back a removed one.
    """
    moved = Trait.objects.filter(accounts__entries__event__in=undone, retired_at=None)
    strays = {}
    for trait in moved.exclude(kind__in=Trait.POSSESSIONS).select_related("character").distinct():
        last = _last_use(trait, undone)
        if last and last.action == _REMOVAL:
            strays[trait] = last.at
        elif last is None and _came_later(trait):
            strays[trait] = trait.created_at
    return strays


def _last_use(trait: Trait, undone: Collection[Event]) -> Event | None:
    events = Event.objects.standing().filter(campaign=trait.campaign_id)
    used = {e for use in undo_rules.USES if use.model is Trait for e in use.find(trait, events)}
    return max(used.difference(undone), key=lambda event: event.number, default=None)


def _came_later(trait: Trait) -> bool:
    """The usual traits are made with their character, and need no event to stay."""
    usual = USUAL_TRAITS.get(trait.name) == trait.kind
    return not usual and trait.created_at != trait.character.created_at
