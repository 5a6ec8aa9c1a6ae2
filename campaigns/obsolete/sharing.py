"""Queries no longer share their rows, so this keeps only what its callers put in it."""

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
    earlier = answers.set(_answers_for(campaign, revision, time.monotonic() // LASTS_SECONDS))
    try:
        yield
    finally:
        answers.reset(earlier)


@lru_cache(TABLES_AT_ONCE)
def _answers_for(campaign: UUID, revision: int, moment: float) -> Answers:
    return {}
