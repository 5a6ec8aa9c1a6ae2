"""What each person's job is doing. It is kept in files, since any server process may be asked."""

from contextlib import suppress
from uuid import UUID

from django.core.cache import caches


def show(person: UUID, words: str) -> None:
    # A full or read-only disk is just when someone wants an export.
    with suppress(OSError):
        caches["jobs"].set(str(person), words)


def clear(person: UUID) -> None:
    with suppress(OSError):
        caches["jobs"].delete(str(person))


def read(person: UUID) -> str:
    with suppress(OSError):
        return str(caches["jobs"].get(str(person), ""))
    return ""
