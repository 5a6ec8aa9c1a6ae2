"""Queries whose SQL is written once.

Django takes ten times longer to build a query than the database takes to answer it, and a page
asks twenty. `@prepared` keeps the SQL and never the answer, so nothing here can go stale.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache, update_wrapper
from typing import Any, Generic, ParamSpec, TypeVar
from uuid import UUID, uuid4

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model, QuerySet, UUIDField

P = ParamSpec("P")
R = TypeVar("R")
M = TypeVar("M", bound=Model)

SHAPES_KEPT = 32
_ID: "UUIDField[UUID, UUID]" = UUIDField()


class Prepared(Generic[P, R]):
    """Written to return a queryset, and called to get its rows as a list.

    Rows, ids and lists of them may differ from call to call. Any other argument gets SQL of its
    own for each value. The function itself runs once, on stand-ins that have an id and nothing
    else, so it must read neither a row's other fields nor the clock.
    """

    def __init__(self, build: Callable[P, QuerySet[Any, R]]) -> None:
        update_wrapper(self, build)
        self._build: Callable[..., QuerySet[Any, R]] = build
        self._statement = lru_cache(SHAPES_KEPT)(self._compile)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        given = [_padded(each) for each in (*args, *kwargs.values())]
        statement = self._statement(tuple(map(_shape, given)), tuple(kwargs))
        return statement.run(list(_varying(given))) if statement else []

    def first(self, *args: P.args, **kwargs: P.kwargs) -> R | None:
        return next(iter(self(*args, **kwargs)), None)

    def _compile(self, shapes: tuple[Hashable, ...], names: tuple[str, ...]) -> "_Statement | None":
        given = [_stand_in(shape) for shape in shapes]
        unnamed = len(given) - len(names)
        rows = self._build(*given[:unnamed], **dict(zip(names, given[unnamed:], strict=True)))
        try:
            return _Statement(rows, list(_varying(given)))
        except EmptyResultSet:
            return None


prepared = Prepared


class _Statement:
    """A queryset with its compiler's work done, and the places where each stand-in's id went."""

    def __init__(self, rows: Any, stand_ins: list[Model | UUID]) -> None:
        self._rows = rows
        self._compiler = compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self._sql, self._params = compiler.as_sql()
        converters = compiler.get_converters([each[0] for each in compiler.select])
        compiler.get_converters = lambda columns: converters
        self._order = {_id(each): order for order, each in enumerate(stand_ins)}
        self._places = [
            [place for place, param in enumerate(self._params) if param == stored]
            for stored in (_stored(each, compiler.connection) for each in stand_ins)
        ]
        if not all(self._places):
            raise TypeError(f"A prepared query must filter by each id it is given: {self._sql}")

    def run(self, given: list[Model | UUID]) -> list[Any]:
        database, params = connections[DEFAULT_DB_ALIAS], list(self._params)
        for each, places in zip(given, self._places, strict=True):
            for place in places:
                params[place] = _stored(each, database)
        # Copies, because threads share this statement but not their connections.
        compiler, rows = copy(self._compiler), self._rows.all()
        compiler.connection = database
        compiler.as_sql = lambda: (self._sql, params)
        rows.query.get_compiler = lambda using: compiler
        # `session.events` gives each event its session, which must not be the stand-in.
        rows._known_related_objects = {
            field: {_id(given[self._order[pk]]): given[self._order[pk]] for pk in known}
            for field, known in rows._known_related_objects.items()
        }
        return list(rows)


@dataclass(frozen=True)
class _Fixed:
    value: Hashable


def _shape(argument: Any) -> Hashable:
    if isinstance(argument, Model | UUID):
        return argument.__class__
    return tuple(map(_shape, argument)) if isinstance(argument, list) else _Fixed(argument)


def _stand_in(shape: Any) -> Any:
    if isinstance(shape, _Fixed):
        return shape.value
    if isinstance(shape, tuple):
        return list(map(_stand_in, shape))
    return uuid4() if shape is UUID else shape.from_db(DEFAULT_DB_ALIAS, ["id"], [uuid4()])


def _padded(argument: Any) -> Any:
    """A list repeats its last item up to a power of two, so that a few shapes serve any length."""
    if not (isinstance(argument, list) and argument):
        return argument
    return argument + argument[-1:] * (2 ** (len(argument) - 1).bit_length() - len(argument))


def _varying(arguments: Iterable[Any]) -> Iterator[Model | UUID]:
    for each in arguments:
        if isinstance(each, list):
            yield from _varying(each)
        elif isinstance(each, Model | UUID):
            yield each


def _id(given: Model | UUID) -> UUID:
    return given.pk if isinstance(given, Model) else given


def _stored(given: Model | UUID, database: BaseDatabaseWrapper) -> object:
    return _ID.get_db_prep_value(_id(given), database)


@prepared
def with_ids(model: type[M], ids: list[UUID]) -> QuerySet[M]:
    return model._default_manager.filter(pk__in=ids).order_by()


def attach(rows: Sequence[Model], name: str) -> list[Any]:
    """`prefetch_related_objects` for one foreign key. Returns the rows that it points to."""
    if not rows:
        return []
    field: Any = rows[0]._meta.get_field(name)
    keys = [getattr(row, field.attname) for row in rows]
    found = {each.pk: each for each in with_ids(field.related_model, list(set(keys) - {None}))}
    for row, key in zip(rows, keys, strict=True):
        field.set_cached_value(row, found.get(key))
    return list(found.values())
