"""Tying a Discord channel to a campaign, and a Discord account to a seat.

Like API tokens they are ways in, so history says nothing of them.
"""

import secrets
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaigns.actions import access
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import lock
from campaigns.models import DiscordAccount, DiscordChannel, DiscordCode, Player
from campaigns.models.discord_bot import MAX_DISCORD_NAME
from rules.errors import BadInput, NotAllowed

CODE_LASTS = timedelta(minutes=10)
MAX_CHANNELS = 10
# No letter that looks like a digit. Twelve of these are too many to guess in a code's life.
_ALPHABET = "ABCDEFGHJKMNPQRSTVWXYZ23456789"
_GROUPS = 3


@transaction.atomic
def make_code(seat: Player, kind: DiscordCode.Kind) -> str:
    """It replaces the seat's last code of that kind, and cannot be read again."""
    lock(seat.campaign)
    _check_maker(seat, kind)
    if seat.person is None:
        raise NotAllowed("Only someone who holds the seat can make a code for it.")
    code = "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(_GROUPS))
    seat.discord_codes.filter(kind=kind).delete()
    seat.discord_codes.create(
        kind=kind, person=seat.person, digest=_digest(code), expires_at=timezone.now() + CODE_LASTS
    )
    return code


def find_code(typed: str, key: str) -> DiscordCode:
    """One that is unused, or that the request with this `key` used."""
    code = (
        DiscordCode.objects.select_related("player__campaign")
        .filter(digest=_digest(typed), expires_at__gt=timezone.now(), used_with__in=["", key])
        .first()
    )
    if code is None or code.player.retired_at or code.player.person_id != code.person_id:
        raise _no_such_code()
    return code


@transaction.atomic
def tie_account(code: DiscordCode, key: str, discord_id: str, name: str) -> None:
    """A seat has one Discord account, and an account has one seat in each campaign."""
    if _use(code, key):
        seat = code.player
        untie_account(seat)
        here = DiscordAccount.objects.filter(player__campaign=seat.campaign)
        here.filter(discord_id=discord_id).delete()
        DiscordAccount.objects.create(
            player=seat, person=code.person, discord_id=discord_id, name=name[:MAX_DISCORD_NAME]
        )


@transaction.atomic
def tie_channel(code: DiscordCode, key: str, discord_id: str, name: str) -> None:
    if not _use(code, key):
        return
    campaign = code.player.campaign
    channel, _ = DiscordChannel.objects.get_or_create(
        discord_id=discord_id, defaults={"campaign": campaign, "name": name[:MAX_DISCORD_NAME]}
    )
    if channel.campaign_id != campaign.pk:
        raise NotAllowed("This channel is tied to another campaign, whose GM can untie it.")
    if campaign.discord_channels.count() > MAX_CHANNELS:
        raise BadInput(f"A campaign has at most {MAX_CHANNELS} channels. Untie one first.")


def untie_account(seat: Player) -> None:
    DiscordAccount.objects.filter(player=seat).delete()


def untie_channel(ask: Ask, channel: DiscordChannel) -> None:
    access.gm(ask)
    channel.delete()


def end_for(seat: Player) -> None:
    """For a seat that is reissued or retired. Its channels are the campaign's, and stay."""
    untie_account(seat)
    seat.discord_codes.all().delete()


def _use(code: DiscordCode, key: str) -> bool:
    """False if this same request has used it already."""
    lock(code.player.campaign)
    unused = DiscordCode.objects.filter(pk=code.pk, used_with="").update(used_with=key)
    if not DiscordCode.objects.filter(pk=code.pk, used_with=key).exists():
        raise _no_such_code()
    _check_maker(Player.objects.get(pk=code.player_id), code.kind)
    return bool(unused)


def _check_maker(seat: Player, kind: str) -> None:
    if kind == DiscordCode.Kind.CHANNEL:
        access.gm(Ask.by(seat))


def _no_such_code() -> BadInput:
    return BadInput("That code is mistyped, used or out of date. Make a new one in Boonkeeper.")


def _digest(code: str) -> str:
    plain = "".join(filter(str.isalnum, code)).upper()
    return salted_hmac("boonkeeper.discord", plain, algorithm="sha256").hexdigest()
