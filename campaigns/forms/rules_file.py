"""Loading a rules file into a campaign."""

from io import BytesIO
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.actions import uploads
from campaigns.files import house_rules
from campaigns.forms.base import ActionForm, as_form_error
from campaigns.models import Player, Upload
from campaigns.queries.imports import waiting_upload
from rules.errors import BadInput


class RulesFileForm(ActionForm):
    """A browser sends a file only once, so it is kept for the answer to the preview."""

    # With no `accept`: iOS knows no .toml, and would grey the file out.
    file = forms.FileField(label="Rules file", required=False, widget=forms.FileInput)
    upload = forms.UUIDField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, files: Any, gm: Player) -> None:
        super().__init__(data, files)
        self.gm = gm

    def clean(self) -> None:
        if self.errors:
            return
        with as_form_error("file"):
            if file := self.cleaned_data["file"]:
                self.rules = house_rules.read(file)
                file.seek(0)
                self.kept = uploads.keep(self.gm, "Rules file", file.read())
            else:
                self.kept = self._kept_earlier()
                self.rules = house_rules.read(BytesIO(self.kept.content))

    def bytes_kept(self) -> int:
        """The size of the file whose preview this answers, without parsing it."""
        try:
            pk = self.fields["upload"].clean(self["upload"].data)
        except forms.ValidationError:
            return 0
        upload = pk and waiting_upload(self.gm, pk)
        return len(upload.content) if upload else 0

    def _kept_earlier(self) -> Upload:
        if (pk := self.cleaned_data["upload"]) is None:
            raise BadInput("Choose a rules file.")
        if (upload := waiting_upload(self.gm, pk)) is None:
            raise BadInput("That preview has expired. Choose the file again.")
        return upload

    def arguments(self) -> dict[str, Any]:
        return vars(self.rules) | {"systems": sorted(self.rules.systems)}
