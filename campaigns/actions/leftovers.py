"""What an event brought about without keeping an edit for it, and an undo must still put right."""

from collections.abc import Collection

from django.db.models import Q

from campaigns.actions.characters import USUAL_TRAITS
from campaigns.ledger.events import TRAIT_REMOVE
from campaigns.models import Entry, Event, Trait
from campaigns.queries import uses


def clear(undone: Collection[Event]) -> None:
    Trait.objects.bulk_update(stray_traits(undone), ["retired_at"])


def stray_traits(undone: Collection[Event]) -> list[Trait]:
    """Those that only these events put or kept on a sheet, retired but not yet saved.

    A check or a purchase writes in the trait that it names, and brings back a removed one.
    """
    moved = Trait.objects.filter(accounts__entries__event__in=undone, retired_at=None)
    strays = []
    for trait in moved.exclude(kind__in=Trait.POSSESSIONS).select_related("character").distinct():
        last = _last_use(trait, undone)
        is_stray = last.action == TRAIT_REMOVE if last else _came_later(trait)
        if is_stray:
            trait.retired_at = last.at if last else trait.created_at
            strays.append(trait)
    return strays


def _last_use(trait: Trait, undone: Collection[Event]) -> Event | None:
    # Each of these has an index, where a search of the campaign would read all its history.
    moves = Entry.objects.filter(account__trait=trait).values("event")
    theirs = Q(pk__in=moves) | Q(character=trait.character) | Q(player=trait.character.player_id)
    events = Event.objects.standing().filter(theirs)
    used = {e for use in uses.known() if use.model is Trait for e in use.find(trait, events)}
    return max(used.difference(undone), key=lambda event: event.number, default=None)


def _came_later(trait: Trait) -> bool:
    """The usual traits are made with their character, and need no event to stay."""
    usual = USUAL_TRAITS.get(trait.name) == trait.kind
    return not usual and trait.created_at != trait.character.created_at
