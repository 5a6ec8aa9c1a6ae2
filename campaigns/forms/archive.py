from uuid import uuid4

from django import forms

from campaigns.forms.base import ActionForm

MAX_ARCHIVE_MB = 50


class RestoreForm(ActionForm):
    file = forms.FileField(
        label="Archive", help_text=f"Up to {MAX_ARCHIVE_MB} MB, as it was downloaded."
    )
    key = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)
