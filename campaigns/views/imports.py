from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect

from campaigns.actions import corrections, imports, uploads
from campaigns.forms.imports import PreviewForm, UploadForm
from campaigns.models import Event
from campaigns.queries.imports import gains, past, waiting_upload
from campaigns.site.heavy.sending import FEW_BYTES, is_large, send_to_lane
from campaigns.views.corrections import submit_undo
from campaigns.views.page import Page, seated
from campaigns.views.submission import REFUSED, go_to

FEW_LINES = 2000


@seated
def choose_file(page: Page) -> HttpResponse:
    imports.import_ledger.authorise(page.ask)
    if is_large(page.request) and (later := send_to_lane(page.request, "Reading the file")):
        return later
    form = UploadForm(page.data, page.request.FILES or None)
    if form.is_valid():
        upload = uploads.keep(page.player, **form.arguments())
        return HttpResponseRedirect(page.url("import-preview", upload.pk))
    status = REFUSED if form.is_bound else 200
    return page.render("imports/choose.html", status=status, form=form, past=past(page.campaign))


@seated
def preview(page: Page, upload: UUID) -> HttpResponse:
    imports.import_ledger.authorise(page.ask)
    if (file := waiting_upload(page.player, upload)) is None:
        messages.error(page.request, "That file is no longer kept. Choose it again.")
        return go_to(page.request, page.url("import"))
    if len(file.content) > FEW_BYTES and (later := send_to_lane(page.request, "Reading the file")):
        return later
    return page.submit(
        imports.import_ledger,
        form=PreviewForm(page.data, file, page.player),
        title=file.name,
        template="imports/preview.html",
        then=page.url("party"),
        said=f"Imported “{file.name}”",
        undo=lambda receipt: page.url("undo-import", receipt.made),
    )


@seated
def undo(page: Page, event: UUID) -> HttpResponse:
    heading = page.find(Event, event)
    imports.undo_import.authorise(page.ask, heading)
    is_long = heading.dependants.count() > FEW_LINES
    if is_long and (later := send_to_lane(page.request, "Working through the import")):
        return later
    return submit_undo(
        page,
        imports.undo_import,
        heading,
        lambda: corrections.preview(page.ask, [heading], gains(heading)),
        title="Undo the import",
        said="The import is undone",
    )
