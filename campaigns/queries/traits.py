from django.db.models import QuerySet

from campaigns.models import Entry, Event, Player, Trait
from campaigns.queries import history


def events_of(trait: Trait, player: Player) -> QuerySet[Event]:
    """Every check, choice and purchase that moved it, and their undoing."""
    moves = Entry.objects.filter(account__trait=trait).values("event")
    return history.visible(trait.campaign, player).filter(pk__in=moves)
