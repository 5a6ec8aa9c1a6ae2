"""API tokens. They are a person's own business, so history says nothing of them."""

from secrets import token_urlsafe

from django.db import transaction
from django.utils import timezone

from campaigns.ledger.books import lock
from campaigns.models import Player, Token
from rules import names
from rules.errors import BadInput, NotAllowed

MAX_TOKENS = 20


@transaction.atomic
def issue(seat: Player, name: str) -> str:
    """Returns the secret, which cannot be read again."""
    lock(seat.campaign)
    if seat.person is None:
        raise NotAllowed("Only someone who holds the seat can make a token for it.")
    if seat.tokens.live().count() >= MAX_TOKENS:
        raise BadInput(f"A seat has at most {MAX_TOKENS} tokens. Revoke one first.")
    secret = f"boon_{token_urlsafe(32)}"
    name = names.name(name, "The token's name")
    seat.tokens.create(person=seat.person, name=name, digest=Token.digest_of(secret))
    return secret


def revoke(token: Token) -> None:
    token.delete()


def use(secret: str) -> Player | None:
    """The seat that the secret opens. Its use is noted once a day, to spare a write each time."""
    found = Token.objects.live().filter(digest=Token.digest_of(secret))
    token = found.select_related("player__campaign").first()
    if token and token.last_used != (today := timezone.now().date()):
        Token.objects.filter(pk=token.pk).update(last_used=today)
    return token.player if token else None
