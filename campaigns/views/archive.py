from tempfile import TemporaryFile
from uuid import uuid5

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.actions import access, campaigns
from campaigns.files import archive
from campaigns.forms.archive import RestoreForm
from campaigns.models import Campaign, Person
from campaigns.site.heavy.sending import send_to_lane
from campaigns.views.downloads import download
from campaigns.views.page import Page, seated
from campaigns.views.visitors import posted, signed_in, submit


@seated
def download_archive(page: Page) -> HttpResponse:
    access.gm(page.ask)
    if later := send_to_lane(page.request, "Packing the campaign"):
        return later
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    archive.write_packed(page.ask, file)
    return download(file, f"{page.campaign}.boonkeeper.gz", "application/gzip")


@signed_in
def restore_campaign(request: HttpRequest, person: Person) -> HttpResponse:
    campaigns.require_may_start(person)
    form = RestoreForm(posted(request), request.FILES or None)

    def save() -> HttpResponse:
        if later := send_to_lane(request, "Reading the archive"):
            return later
        # The form's key names the new campaign, so a second press finds the first one's work.
        made = uuid5(person.pk, str(form.cleaned_data["key"]))
        if not Campaign.objects.filter(pk=made).exists():
            archive.restore(form.cleaned_data["file"], owner=person, id=made)
        messages.success(request, "Restored. Everyone else needs a new link to their seat.")
        return redirect("people", made)

    return submit(request, form, save, "settings/restore.html")
