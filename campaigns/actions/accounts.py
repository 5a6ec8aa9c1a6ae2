"""A person's account, which lies outside any campaign and so outside the ledger."""

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from campaigns.models import Person
from rules import names
from rules.errors import BadInput, Refusal

MAX_PASSWORD = 200


class UsernameTaken(Refusal):
    code = "username_taken"

    def __init__(self, username: str) -> None:
        super().__init__(f"Someone on this server already signs in as “{username}”.")


def create_person(name: str) -> Person:
    person = Person(name=names.name(name))
    person.set_unusable_password()
    person.save()
    return person


def as_username(typed: str) -> str:
    """One spelling for `Mara`, `mara ` and `ＭＡＲＡ`, so that they also share one lockout."""
    return names.loose_key(typed)


def rename(person: Person, name: str) -> None:
    person.name = names.name(name)
    person.save(update_fields=["name"])


def set_password(person: Person, username: str, password: str) -> None:
    """Ends the account's other sign-ins. With no email, being signed in is the proof needed."""
    username = names.name(as_username(username), "The username")
    _check_password(password, username)
    changed = Person.objects.get(pk=person.pk)
    changed.username = username
    changed.set_password(password)
    try:
        with transaction.atomic():
            _free_username(username, person)
            changed.save(update_fields=["username", "password"])
            person.links.end()
    except IntegrityError:
        raise UsernameTaken(username) from None
    person.refresh_from_db()


@transaction.atomic
def sign_out_elsewhere(person: Person, here: str | None = None) -> None:
    """`here` is the key of the one browser session to spare."""
    person.links.end()
    theirs = [
        session.pk
        for session in Session.objects.iterator()
        if session.pk != here and session.get_decoded().get(SESSION_KEY) == str(person.pk)
    ]
    Session.objects.filter(pk__in=theirs).delete()


def _free_username(username: str, wanted_by: Person) -> None:
    """An account whose last seat was reissued opens nothing, so it cannot keep a username."""
    emptied = Person.objects.filter(username=username, is_host=False, seats=None)
    emptied.exclude(pk=wanted_by.pk).update(username=None, password=make_password(None))


def _check_password(password: str, username: str) -> None:
    if len(password) > MAX_PASSWORD:
        raise BadInput(f"A password has at most {MAX_PASSWORD} characters.")
    if as_username(password) == username:
        raise BadInput("The password cannot be the username.")
    try:
        validate_password(password)
    except ValidationError as error:
        raise BadInput(" ".join(error.messages)) from None
