from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.edits import Editable
from campaigns.ledger.events import NOTE_CORRECT
from campaigns.ledger.recording import action
from campaigns.models import Event, Note
from campaigns.queries import history, notes
from rules import names
from rules.errors import NotAllowed


def _wrote_it(ask: Ask, event: Event) -> None:
    if ask.player and not (
        notes.may_correct(ask.player, event) and history.sees(ask.player, event)
    ):
        raise NotAllowed("Only its author or a GM can correct a note.")


def _its_note(ask: Ask, event: Event) -> list[Editable]:
    return [Editable("note", "Note", notes.text_of(event))]


@action(_wrote_it, name="correct_note", edits=_its_note)
def correct_note(books: Books, event: Event, *, note: str) -> None:
    """Both versions go in a `Rewrite`, and neither in the new event, so the host can erase them."""
    text = names.note(note)
    if text == notes.text_of(event):
        return
    books.keep_apart(event.typed_words)
    draft = books.record(NOTE_CORRECT, f"Corrected the note on “{event.label}”", **event.audience)
    draft.change(Note.objects.get_or_create(event=event)[0], text=text)
