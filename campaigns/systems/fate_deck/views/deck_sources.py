"""How the previewed deck's list was read. Like the preview it is a scratch pad, so it is kept
in the GM's sign-in session, and not in the books."""

from typing import Any
from uuid import UUID

from campaigns.actions import uploads
from campaigns.files import encodings
from campaigns.ledger.recording import Receipt
from campaigns.models import Deck, Upload
from campaigns.queries.imports import waiting_upload
from campaigns.systems.fate_deck.forms.decks import ListForm, RereadForm
from campaigns.views.page import Page

KEY = "deck_source"


def remember(page: Page, form: ListForm | RereadForm, receipt: Receipt) -> str:
    """Returns the preview's address."""
    listed, upload = form.listed, form.upload
    if upload is None and (listed.assumed_encoding or form.encoding):
        upload = uploads.keep(page.player, "A list of cards", form.content)
    page.request.session[KEY] = {
        "deck": str(receipt.made),
        "left_out": listed.left_out_lines,
        "upload": str(upload.pk) if upload else "",
        "encoding": form.encoding,
        "assumption": listed.assumed_encoding and encodings.assumption(listed.assumed_encoding),
        "names": listed.names_to_check,
    }
    return page.url("deck-preview")


def recall(page: Page, deck: Deck | None) -> dict[str, Any]:
    source: dict[str, Any] = page.request.session.get(KEY, {})
    return source if deck and source.get("deck") == str(deck.pk) else {}


def kept_file(page: Page) -> Upload | None:
    pk = recall(page, page.campaign.decks.preview()).get("upload")
    return waiting_upload(page.player, UUID(pk)) if pk else None
