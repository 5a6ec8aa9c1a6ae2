"""A shared screen's link, and what it shows. The token is a secret, so no event holds it."""

import secrets

from campaigns.actions import access
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.edits import Editable
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import DISPLAY_CHOOSE, DISPLAY_REVOKE, DISPLAY_SHARE
from campaigns.ledger.recording import action
from campaigns.models import Player
from campaigns.queries.display import parts
from rules.errors import BadInput
from rules.words import listed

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


def _what_it_shows(ask: Ask, _: None) -> list[Editable]:
    left_off = ask.campaign.left_off_display
    return [
        Editable(key, name, key not in left_off, within="shows")
        for key, name in parts(ask.campaign).items()
    ]


@action(access.gm, name="choose_display", edits=_what_it_shows)
def choose_display(books: Books, *, shows: dict[str, bool]) -> None:
    """`shows` has keys of `queries.display.parts`. Any that it lacks stay as they are."""
    names = parts(books.campaign)
    before = {str(key) for key in books.campaign.left_off_display}
    if unknown := shows.keys() - names.keys():
        raise BadInput(f"The TV cannot show {listed(sorted(unknown))}.")
    after = (before - shows.keys()) | {key for key, is_shown in shows.items() if not is_shown}
    if after != before:
        changes = {"Now shows": before - after, "Leaves off": after - before}
        summary = " · ".join(
            f"{verb} {listed(f'“{names[key]}”' for key in names if key in keys)}"
            for verb, keys in changes.items()
            if keys
        )
        draft = books.record(DISPLAY_CHOOSE, "Chose what the TV shows", summary=summary)
        draft.change(books.campaign, left_off_display=sorted(after))


def end_link_seen_from(books: Books, seat: Player) -> None:
    """Any GM can read the link, and it would go on showing the table to one who has gone."""
    if books.campaign.display_token and seat.is_gm and seat.person_id and not seat.retired_at:
        _set_token(books, "")
        why = f"{seat} could see it as a GM"
        books.record(DISPLAY_REVOKE, "The link to the display ended", summary=why)


def _set_token(books: Books, token: str) -> None:
    books.campaign.display_token = token
    books.campaign.save(update_fields=["display_token"])
