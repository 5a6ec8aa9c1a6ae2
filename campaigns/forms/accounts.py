import re
from typing import Any
from urllib.parse import unquote

from django import forms
from django.contrib.auth.forms import AuthenticationForm

from campaigns.actions import accounts
from campaigns.forms.base import ActionForm, NameField
from rules.names import MAX_NAME

_USERNAME = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}
_LINK_TOKEN = re.compile(r"[0-9a-f]{32}\.[\w-]+", re.ASCII)
_LINK = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false", "inputmode": "url"}


class SignInForm(AuthenticationForm):
    username = forms.CharField(max_length=MAX_NAME, widget=forms.TextInput(_USERNAME))
    error_messages = {"invalid_login": "That username and password do not match."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)

    def clean_username(self) -> str:
        if username := accounts.as_username(self.cleaned_data["username"]):
            return username
        raise forms.ValidationError("Type your username.")


class PastedLinkForm(ActionForm):
    link = forms.CharField(label="Paste your link", max_length=2000, widget=forms.TextInput(_LINK))

    def clean_link(self) -> str:
        """The token alone. The words around it and the address before it do not matter."""
        if token := _LINK_TOKEN.search(unquote(self.cleaned_data["link"])):
            return token[0]
        raise forms.ValidationError(
            "That is not a link to a seat or an account. Copy the whole of one with /join/ in it."
        )


class PasswordForm(ActionForm):
    username = NameField(widget=forms.TextInput(_USERNAME))
    password = forms.CharField(
        label="New password",
        help_text="At least 8 characters. Saving signs out your other devices.",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
