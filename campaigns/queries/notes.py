"""An event's note: what it says, what it used to say, and who may correct it."""

from campaigns.models import Event, Note, Player, Rewrite


def may_correct(player: Player, event: Event) -> bool:
    return player.is_gm or event.batch.actor_id == player.pk


def text_of(event: Event) -> str:
    return Note.objects.filter(event=event).values_list("text", flat=True).first() or ""


def other_versions(event: Event) -> list[str]:
    """All that it has said, apart from what it says now."""
    rewrites = Rewrite.objects.filter(campaign=event.campaign_id, row=event.pk)
    versions = {text for pair in rewrites.values_list("before", "after") for text in pair}
    return sorted(versions - {"", text_of(event)})
