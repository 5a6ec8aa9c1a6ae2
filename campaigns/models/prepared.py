"""Queries whose SQL is written once.

Django takes ten times longer to build a query than the database takes to answer it, and a page
asks twenty: without `@prepared`, home takes four times as long. It keeps the SQL, never an answer.
"""

import logging
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import lru_cache, update_wrapper
from secrets import randbelow
from typing import Any, Generic, ParamSpec, TypeVar
from uuid import UUID, uuid4

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS
from django.db.models import Model, QuerySet

from campaigns.models.compiled import Compiled, Given, Text

P = ParamSpec("P")
R = TypeVar("R")
M = TypeVar("M", bound=Model)
_Run = Callable[[Sequence[Given]], list[Any]]

SHAPES_KEPT = 32
# Compiling takes time by the square of a list's length, and saves little on a long one.
LONGEST_LIST = 512

logger = logging.getLogger(__name__)


class Prepared(Generic[P, R]):
    """Written to return a queryset, and called to get its rows as a list.

    Rows, ids, moments, `Text` and lists of them may differ from call to call. Any other argument
    gets SQL of its own for each value. The function is tried once on stand-ins that have an id and
    nothing else. One that cannot be compiled so, because it reads the clock or a row's other
    fields, is run afresh each time as a plain query.
    """

    def __init__(self, build: Callable[P, QuerySet[Any, R]]) -> None:
        update_wrapper(self, build)
        self._build: Callable[..., QuerySet[Any, R]] = build
        self._runner = lru_cache(SHAPES_KEPT)(self._compile)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        given = [_padded(each) for each in (*args, *kwargs.values())]
        if any(isinstance(each, list) and len(each) > LONGEST_LIST for each in given):
            return self.plainly(*args, **kwargs)
        if run := self._runner(tuple(map(_shape, given)), tuple(kwargs)):
            return run(list(_varying(given)))
        return self.plainly(*args, **kwargs)

    def plainly(self, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        return list(self._build(*args, **kwargs))

    def first(self, *args: P.args, **kwargs: P.kwargs) -> R | None:
        return next(iter(self(*args, **kwargs)), None)

    def _compile(self, shapes: tuple[Hashable, ...], names: tuple[str, ...]) -> _Run | None:
        given = [_stand_in(shape) for shape in shapes]
        unnamed = len(given) - len(names)
        try:
            rows = self._build(*given[:unnamed], **dict(zip(names, given[unnamed:], strict=True)))
            return Compiled(rows, list(_varying(given))).run
        except EmptyResultSet:
            return lambda given: []
        except Exception as why:
            # A fault of the function's own is not hidden: the plain query raises it again.
            logger.info("%s is asked as a plain query: %s", self._build.__qualname__, why)
            return None


prepared = Prepared


@dataclass(frozen=True)
class _Fixed:
    value: Hashable


def _shape(argument: Any) -> Any:
    if isinstance(argument, Given):
        return argument.__class__
    return tuple(map(_shape, argument)) if isinstance(argument, list) else _Fixed(argument)


def _stand_in(shape: Any) -> Any:
    if isinstance(shape, _Fixed):
        return shape.value
    if isinstance(shape, tuple):
        return list(map(_stand_in, shape))
    if shape is Text:
        return Text(uuid4())
    if issubclass(shape, datetime):
        return datetime(2000, 1, 1, tzinfo=UTC) + timedelta(microseconds=randbelow(10**14))
    return uuid4() if shape is UUID else shape.from_db(DEFAULT_DB_ALIAS, ["id"], [uuid4()])


def _padded(argument: Any) -> Any:
    """A list repeats its last item up to a power of two, so that a few shapes serve any length."""
    if not (isinstance(argument, list) and argument):
        return argument
    return argument + argument[-1:] * (2 ** (len(argument) - 1).bit_length() - len(argument))


def _varying(arguments: Iterable[Any]) -> Iterator[Given]:
    for each in arguments:
        if isinstance(each, list):
            yield from _varying(each)
        elif isinstance(each, Given):
            yield each


@prepared
def with_ids(model: type[M], ids: list[UUID]) -> QuerySet[M]:
    return model._default_manager.filter(pk__in=ids).order_by()


def attach(rows: Sequence[Model], name: str, known: Iterable[Model] = ()) -> list[Any]:
    """`prefetch_related_objects` for one foreign key. Returns the rows that it points to.

    Those among `known` are not read again.
    """
    if not rows:
        return []
    field: Any = rows[0]._meta.get_field(name)
    keys = [getattr(row, field.attname) for row in rows]
    wanted = set(keys) - {None}
    found = {each.pk: each for each in known if each.pk in wanted}
    found |= {each.pk: each for each in with_ids(field.related_model, list(wanted - found.keys()))}
    for row, key in zip(rows, keys, strict=True):
        field.set_cached_value(row, found.get(key))
    return list(found.values())
