"""Answers that a table's phones share while they catch up with the same write.

Each of them asks for tonight's session, the pool and the feed within the same moment. Only raw rows
are shared, so no two requests hold the same object, and only between refreshes at one revision.
"""

import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any
from uuid import UUID

LASTS_SECONDS = 2
TABLES_AT_ONCE = 8

Answers = dict[Hashable, list[Any]]
answers: ContextVar[Answers | None] = ContextVar("answers", default=None)


@contextmanager
def sharing_answers(campaign: UUID, revision: int) -> Iterator[None]:
    """Inside it, a prepared query may be answered from another request's rows. Never write here."""
    earlier = answers.set(_answers_for(campaign, revision, time.monotonic() // LASTS_SECONDS))
    try:
        yield
    finally:
        answers.reset(earlier)


@lru_cache(TABLES_AT_ONCE)
def _answers_for(campaign: UUID, revision: int, moment: float) -> Answers:
    return {}
