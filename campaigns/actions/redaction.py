from django.db.models import Q

from campaigns.ledger import changes
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import NOTE_REDACT, NOTES_REDACT, RedactedRow
from campaigns.ledger.kinds import Id
from campaigns.ledger.recording import action
from campaigns.models import Event, Note, Schedule, Session, SpecialCard
from campaigns.models.ledger import MAX_LABEL
from campaigns.models.typed_words import put_back, taken_out
from campaigns.queries import notes
from rules.errors import NotAllowed

REDACTED = "[redacted]"


def _host(ask: Ask, subject: object) -> None:
    if ask.player:
        raise NotAllowed("Only this server's host can redact a note.")


@action(_host, name="redact_note", while_archived=True)
def redact_note(books: Books, event: Event) -> None:
    """Erases free text for good, in every version. That it was erased stays in history."""
    note = Note.objects.filter(event=event).first()
    versions = {notes.text_of(event), *notes.other_versions(event)} - {"", REDACTED}
    if note is None or (not versions and note.words in ("", REDACTED)):
        raise AlreadyDone("That event has no note left to redact.")
    if versions:
        _erase_text(books, event, versions)
    if note.words:
        _erase_words(books, note.words)
    books.record(NOTE_REDACT, f"Redacted a note written on {event.day}")


@action(_host, name="redact_notes_on", while_archived=True)
def redact_notes_on(books: Books, row: Session | Schedule | SpecialCard) -> None:
    """Erases them with every earlier version, and no undo brings one back."""
    field = changes.FREE_TEXT[row._meta.label]
    if getattr(row, field):
        setattr(row, field, REDACTED)
        row.save(update_fields=[field])
    books.campaign.rewrites.filter(row=row.pk).delete()
    where = f"card {row.position} of a Special Character" if isinstance(row, SpecialCard) else row
    label = f"Redacted the notes on {where}"
    books.record(NOTES_REDACT, label, details=RedactedRow(row=Id(str(row.pk))))


def _erase_text(books: Books, event: Event, versions: set[str]) -> None:
    """One request puts its note on each of its events, and on any proposal that it makes.

    Any of those events may since have had its own copy corrected.
    """
    rewrites = books.campaign.rewrites.all()
    once_said = rewrites.filter(before__in=versions).values("row")
    copies = Note.objects.filter(
        Q(text__in=versions) | Q(pk__in=once_said) | Q(pk=event.pk), event__batch=event.batch_id
    )
    corrected = set(rewrites.filter(row__in=copies.values("pk")).values_list("row", flat=True))
    copies.update(text=REDACTED)
    rewrites.filter(row__in=corrected).delete()
    for row in corrected:
        details = RedactedRow(row=Id(str(row)))
        books.record(NOTES_REDACT, "Redacted a note's earlier versions", details=details)
    for field in ("note", "answer"):
        books.campaign.proposals.filter(**{f"{field}__in": versions}).update(**{field: REDACTED})


def _erase_words(books: Books, words: str) -> None:
    """A wish is repeated by its request, the answer and any undo, so it goes wherever it is."""
    Note.objects.filter(event__campaign=books.campaign, words=words).update(words=REDACTED)
    for asked in books.campaign.proposals.filter(label__contains=words):
        if asked.typed_words == words:
            asked.label = put_back(taken_out(asked.label, words), REDACTED)[:MAX_LABEL]
            asked.choices |= {key: REDACTED for key in ("name", "words") if asked.choices.get(key)}
            asked.save(update_fields=["label", "choices"])
