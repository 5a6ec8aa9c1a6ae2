"""API tokens. They are a person's own business, so history says nothing of them."""

from secrets import token_urlsafe

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from campaigns.ledger import one_writer
from campaigns.ledger.books import lock
from campaigns.models import Player, Token
from rules import names
from rules.errors import BadInput, NotAllowed

MAX_TOKENS = 20


def issue(seat: Player, name: str) -> str:
    """Returns the secret, which cannot be read again."""
    return _create(seat, name, token_urlsafe(32))


@transaction.atomic
def issue_once(seat: Player, name: str, key: str) -> str:
    """A request sent again under its `key` gets the same secret, in case the first was lost."""
    lock(seat.campaign)
    earlier = names.namesake(name, seat.tokens.live())
    if earlier is None:
        return _create(seat, name, key)
    secret = _secret(earlier, key)
    if Token.digest_of(secret) != earlier.digest:
        raise BadInput(f"You already have “{earlier}”. If its secret is lost, revoke it first.")
    return secret


def revoke(token: Token) -> None:
    token.delete()


def use(secret: str) -> Player | None:
    """The seat that the secret opens. Its use is noted once a day, to spare a write each time."""
    found = Token.objects.live().filter(digest=Token.digest_of(secret))
    token = found.select_related("player__campaign").first()
    if token and token.last_used != (today := timezone.now().date()):
        with one_writer.unless_busy():
            Token.objects.filter(pk=token.pk).update(last_used=today)
    return token.player if token else None


@transaction.atomic
def _create(seat: Player, name: str, key: str) -> str:
    lock(seat.campaign)
    if seat.person is None:
        raise NotAllowed("Only someone who holds the seat can make a token for it.")
    if seat.tokens.live().count() >= MAX_TOKENS:
        raise BadInput(f"A seat has at most {MAX_TOKENS} tokens. Revoke one first.")
    token = Token(player=seat, person=seat.person, name=names.name(name, "The token's name"))
    secret = _secret(token, key)
    token.digest = Token.digest_of(secret)
    token.save()
    return secret


def _secret(token: Token, key: str) -> str:
    """The key is never stored. The token's random id keeps a revoked secret from coming back."""
    digest = salted_hmac("boonkeeper.token", f"{token.pk}:{key}", algorithm="sha256").digest()
    return f"boon_{urlsafe_base64_encode(digest)}"
