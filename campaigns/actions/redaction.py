from campaigns.ledger import changes
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import NOTE_REDACT, NOTES_REDACT
from campaigns.ledger.recording import action
from campaigns.models import Event, Note, Session, SpecialCard
from rules.errors import NotAllowed

REDACTED = "[redacted]"


def _host(ask: Ask, subject: object) -> None:
    if ask.player:
        raise NotAllowed("Only this server's host can redact a note.")


@action(_host, name="redact_note", while_archived=True)
def redact_note(books: Books, event: Event) -> None:
    """Erases free text for good. That it was erased stays in history."""
    note = Note.objects.filter(event=event).exclude(text=REDACTED).first()
    if note is None:
        raise AlreadyDone("That event has no note left to redact.")
    # One request puts its note on each of its events, and on any proposal that it makes.
    Note.objects.filter(event__batch=event.batch_id, text=note.text).update(text=REDACTED)
    for field in ("note", "answer"):
        books.campaign.proposals.filter(**{field: note.text}).update(**{field: REDACTED})
    books.record(NOTE_REDACT, f"Redacted a note written on {event.day}")


@action(_host, name="redact_notes_on", while_archived=True)
def redact_notes_on(books: Books, row: Session | SpecialCard) -> None:
    """Erases them with every earlier version, and no undo brings one back."""
    field = changes.FREE_TEXT[row._meta.label]
    if getattr(row, field):
        setattr(row, field, REDACTED)
        row.save(update_fields=[field])
    books.campaign.rewrites.filter(row=row.pk).delete()
    where = row if isinstance(row, Session) else f"card {row.position} of a Special Character"
    label = f"Redacted the notes on {where}"
    books.record(NOTES_REDACT, label, details={"row": str(row.pk)})
