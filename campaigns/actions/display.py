"""The read-only link for a shared screen. Its token is a secret, so no event holds it."""

import secrets

from campaigns.actions import access
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import DISPLAY_REVOKE, DISPLAY_SHARE
from campaigns.ledger.recording import action
from campaigns.models import Player

# It may have to be typed with a television's remote: no capitals, and no look-alikes.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_LENGTH = 20


@action(access.gm, name="share_display")
def share_display(books: Books) -> None:
    if books.campaign.display_token:
        raise AlreadyDone("The display already has a link. Revoke it to make another.")
    _set_token(books, "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH)))
    books.record(DISPLAY_SHARE, "Made a link to the display")


@action(access.gm, name="revoke_display", while_archived=True)
def revoke_display(books: Books) -> None:
    if not books.campaign.display_token:
        raise AlreadyDone("The display has no link to revoke.")
    _set_token(books, "")
    books.record(DISPLAY_REVOKE, "Revoked the link to the display")


def end_link_seen_from(books: Books, seat: Player) -> None:
    """Any GM can read the link, and it would go on showing the table to one who has gone."""
    if books.campaign.display_token and seat.is_gm and seat.person_id and not seat.retired_at:
        _set_token(books, "")
        why = f"{seat} could see it as a GM"
        books.record(DISPLAY_REVOKE, "The link to the display ended", summary=why)


def _set_token(books: Books, token: str) -> None:
    books.campaign.display_token = token
    books.campaign.save(update_fields=["display_token"])
