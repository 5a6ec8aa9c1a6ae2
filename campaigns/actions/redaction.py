from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import action
from campaigns.models import Event, Note
from rules.errors import NotAllowed

REDACTED = "[redacted]"


def _host(ask: Ask, event: Event) -> None:
    if ask.player:
        raise NotAllowed("Only this server's host can redact a note.")


@action(_host, while_archived=True)
def redact_note(books: Books, event: Event) -> None:
    """Erases free text for good. That it was erased stays in history."""
    note = Note.objects.filter(event=event).exclude(text=REDACTED).first()
    if note is None:
        raise AlreadyDone("That event has no note left to redact.")
    # One request puts its note on each of its events, and on any proposal that it makes.
    Note.objects.filter(event__batch=event.batch_id, text=note.text).update(text=REDACTED)
    for field in ("note", "answer"):
        books.campaign.proposals.filter(**{field: note.text}).update(**{field: REDACTED})
    books.event("note.redact", f"Redacted a note written on {event.day}", is_final=True)
