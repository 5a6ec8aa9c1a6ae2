from typing import Any

from django import forms

from campaigns.discord.feed.address import MAX_LENGTH, read_address, read_thread
from campaigns.forms.base import ActionForm, as_form_error

_AS_PASTED = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}


class SecretInput(forms.TextInput):
    """It comes back empty. A password's box would too, but browsers offer to keep those."""

    def format_value(self, value: Any) -> None:
        return None


class AddressForm(ActionForm):
    address = forms.CharField(
        label="Webhook address",
        help_text="Whoever has it can post in the channel, so it is never shown again.",
        max_length=MAX_LENGTH,
        widget=SecretInput(_AS_PASTED | {"placeholder": "https://discord.com/api/webhooks/…"}),
    )

    def clean_address(self) -> str:
        pasted: str = self.cleaned_data["address"]
        with as_form_error():
            read_address(pasted)
        return pasted


class ThreadForm(ActionForm):
    # Secret too, since the clipboard may still hold the webhook's address.
    thread = forms.CharField(
        label="Link to the thread",
        help_text="In Discord, right-click the thread or forum post, and choose Copy Link. "
        "Leave this blank to post in the channel itself.",
        required=False,
        max_length=MAX_LENGTH,
        widget=SecretInput(_AS_PASTED),
    )

    def clean_thread(self) -> str:
        with as_form_error():
            return read_thread(self.cleaned_data["thread"])
