"""Using a link. Looking at one changes nothing, so a chat's preview cannot use it up."""

import re
from datetime import timedelta
from hashlib import sha256

from django.core.signing import BadSignature
from django.db import transaction
from django.utils import timezone

from campaigns.actions import access, accounts
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books, lock
from campaigns.ledger.events import SEAT_CLAIM
from campaigns.ledger.recording import action
from campaigns.models import Install, Link, Person, Player
from rules.errors import Refusal

# A double tap sends the form twice, and the browser keeps only the second answer's cookie.
REPEAT_WINDOW = timedelta(minutes=2)

_HOW_TO_REPLACE = {
    Link.Kind.HOST: "Run “boonkeeper host_link” on the server for a new one.",
    Link.Kind.SEAT: "Ask your GM for a new one: your points are safe.",
    Link.Kind.DEVICE: "Make a new one under Account, on a device that is signed in.",
}


class DeadLink(Refusal):
    code = "dead_link"

    def __init__(self, link: Link) -> None:
        why = "has been used" if link.used_at else "has expired or been replaced"
        is_a_hosts = link.kind == Link.Kind.DEVICE and link.person and link.person.is_host
        advice = _HOW_TO_REPLACE[Link.Kind.HOST if is_a_hosts else Link.Kind(link.kind)]
        super().__init__(f"This link {why}. {advice}")


class AlreadySeated(Refusal):
    code = "already_seated"

    def __init__(self, own: Player, wanted: Player) -> None:
        state = "has a retired seat" if own.retired_at else "is signed in"
        super().__init__(
            f"This browser {state} as {own} in {wanted.campaign}, and one person has one seat. "
            f"The link still works: open it on {wanted}'s device, or in a private window."
        )


def find(token: str) -> Link | None:
    if (pk := id_in(token)) is None:
        return None
    return Link.objects.select_related("player__campaign", "person").filter(pk=pk).first()


def id_in(token: str) -> str | None:
    """Forgives the punctuation that a chat or an email leaves on the end of an address."""
    try:
        return Link.signer().unsign(re.sub(r"[^\w-]+$", "", token))
    except BadSignature:
        return None


def check(link: Link, visitor: Person | None) -> None:
    """Refuses as `use` would."""
    if link.used_at or link.expires_at <= timezone.now():
        raise DeadLink(link)
    if link.kind == Link.Kind.HOST and Person.objects.hosts().exists():
        raise DeadLink(link)
    if seat := link.player:
        if not seat.awaits_link:
            raise DeadLink(link)
        if visitor and (own := visitor.seats.filter(campaign=seat.campaign).first()):
            raise AlreadySeated(own, seat)


def had_a_password(link: Link) -> bool:
    """Whether the seat was reissued from an account that can be signed in to."""
    return bool(link.player and link.player.links.filter(person__username__isnull=False).exists())


@transaction.atomic
def use(link: Link, visitor: Person | None, key: str = "", here: str | None = None) -> Person:
    """Returns whom to sign in. `key` is the form's, and `here` the visitor's browser session."""
    if link.player:
        lock(link.player.campaign)
    else:
        Install.objects.select_for_update().get(pk=Install.get().pk)
    link = Link.objects.get(pk=link.pk)
    used_with = sha256(ascii(key).encode()).hexdigest() if key else ""
    if link.person and _is_repeat(link, used_with):
        return link.person
    check(link, visitor)
    if link.player:
        link.person = _take(link.player, visitor, here)
    link.person = link.person or _make_host(visitor)
    link.used_at, link.used_with = timezone.now(), used_with
    link.save()
    return link.person


@action(access.member, name="claim", while_archived=True)
def claim(books: Books, seat: Player, person: Person) -> None:
    books.record(SEAT_CLAIM, "Joined by link", about=seat)
    seat.person = person
    seat.save(update_fields=["person"])


def _take(seat: Player, visitor: Person | None, here: str | None) -> Person:
    if visitor and seat.links.filter(person=visitor).exists():
        # They held it before it was reissued, so their lost phone would get it back too.
        accounts.sign_out_elsewhere(visitor, here)
    person = visitor or accounts.create_person(seat.name)
    claim(Ask.by(seat), seat, person)
    seat.links.end()
    return person


def _make_host(visitor: Person | None) -> Person:
    host = visitor or accounts.create_person("The host")
    host.is_host = True
    host.save(update_fields=["is_host"])
    return host


def _is_repeat(link: Link, used_with: str) -> bool:
    if not (used_with and link.used_at and used_with == link.used_with):
        return False
    still_theirs = link.player is None or link.player.person_id == link.person_id
    return still_theirs and timezone.now() - link.used_at < REPEAT_WINDOW
