from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm

from campaigns.actions import accounts
from campaigns.forms.base import ActionForm, NameField
from rules.names import MAX_NAME

_USERNAME = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}


class SignInForm(AuthenticationForm):
    username = forms.CharField(max_length=MAX_NAME, widget=forms.TextInput(_USERNAME))
    error_messages = {"invalid_login": "That username and password do not match."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)

    def clean_username(self) -> str:
        if username := accounts.as_username(self.cleaned_data["username"]):
            return username
        raise forms.ValidationError("Type your username.")


class PasswordForm(ActionForm):
    username = NameField(widget=forms.TextInput(_USERNAME))
    password = forms.CharField(
        label="New password",
        help_text="At least 8 characters. Saving signs out your other devices.",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
