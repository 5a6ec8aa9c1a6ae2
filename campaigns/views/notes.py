from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.actions.notes import correct_note
from campaigns.forms.corrections import NoteForm
from campaigns.models import Event
from campaigns.queries import history, notes
from campaigns.views.page import Page, seated


@seated
def correct(page: Page, event: UUID) -> HttpResponse:
    noted = page.find(Event, event)
    if not history.sees(page.player, noted):
        raise Http404
    return page.submit(
        correct_note,
        noted,
        form=NoteForm(page.data, initial={"note": notes.text_of(noted)}),
        title=f"The note on “{noted}”",
        template="history/note.html",
        other_versions=notes.other_versions(noted),
    )
