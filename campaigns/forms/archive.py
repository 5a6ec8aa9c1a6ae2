from uuid import uuid4

from django import forms

from campaigns.forms.base import ActionForm


class RestoreForm(ActionForm):
    file = forms.FileField(label="Archive", help_text="Up to 50 MB, as it was downloaded.")
    key = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)
