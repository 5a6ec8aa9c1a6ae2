"""A queryset compiled once and run many times.

Only this module leans on the ORM's private parts, and only on the releases that it is tested with.
On any other, `prepared` asks the plain query, so an upgrade of Django can cost speed but no more.
"""

import re
from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import lru_cache
from operator import itemgetter
from typing import Any
from uuid import UUID

import django
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import SQLiteCursorWrapper
from django.db.backends.utils import CursorWrapper
from django.db.models import Model, UUIDField, query

TESTED_WITH = {(5, 2), (6, 1)}
_A_DAY = re.compile(r"\d{4}-\d\d-\d\d")


class CannotCompile(Exception):
    pass


class Text(str):
    """Marks text that differs from call to call, such as a key."""


Given = Model | UUID | datetime | Text

# SQLite answers with ids as text, and the same few come back in row after row.
_parse_id = lru_cache(maxsize=4096)(UUID)


class Compiled:
    """`rows` gives models, or a `values_list`. Each stand-in's id marks a place in its SQL."""

    def __init__(self, rows: Any, stand_ins: Sequence[Given]) -> None:
        if django.VERSION[:2] not in TESTED_WITH:
            raise CannotCompile(f"Django {django.get_version()} is untested")
        if rows._prefetch_related_lookups:
            raise CannotCompile("it prefetches")
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        stored = [_stored(each, compiler.connection) for each in stand_ins]
        if not all(each in params for each in stored):
            raise CannotCompile("it does not filter by each id that it is given")
        if any(_is_a_time(each) for each in params if each not in stored):
            raise CannotCompile("it holds a time of its own, which may have come from the clock")
        if compiler.connection.vendor == "postgresql":
            sql, params = _with_constants(sql, params, stored, compiler.connection)
        self._sql, self._params = sql, params
        self._places = [
            [place for place, param in enumerate(params) if param == each] for each in stored
        ]
        self._convert = _converter(compiler)
        self._build = _builder(rows, compiler)
        # `session.events` gives each event its session, which must not be the stand-in.
        self._parents = [
            (field, stand_ins.index(parent))
            for field, known in rows._known_related_objects.items()
            for parent in known.values()
            if rows._iterable_class is query.ModelIterable
        ]

    def run(self, given: Sequence[Given]) -> list[Any]:
        database, params = connections[DEFAULT_DB_ALIAS], list(self._params)
        for each, places in zip(given, self._places, strict=True):
            stored = _stored(each, database)
            for place in places:
                params[place] = stored
        with _cursor(database) as cursor, database.wrap_database_errors:
            cursor.execute(self._sql, params)
            rows = cursor.fetchall()
        found = [self._build(self._convert(row)) for row in rows]
        for field, order in self._parents:
            for row in found:
                field.set_cached_value(row, given[order])
        return found


def _is_a_time(param: object) -> bool:
    """SQLite takes them as text."""
    return isinstance(param, date) or (isinstance(param, str) and bool(_A_DAY.match(param)))


def _with_constants(
    sql: str, params: Sequence[Any], varying: list[object], database: Any
) -> tuple[str, list[Any]]:
    """Writes in each parameter that never varies.

    PostgreSQL keeps a plan only if knowing the parameters would not have made it better.
    """
    written = (
        "%s" if each in varying else database.ops.compose_sql("%s", [each]).replace("%", "%%")
        for each in params
    )
    # The driver will format this once more, so an escaped % has to outlast our own pass.
    filled = sql.replace("%%", "%%%%") % tuple(written)
    return filled, [each for each in params if each in varying]


class _SQLiteCursor(SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: object = None) -> str:
        return _with_question_marks(query)


@lru_cache(maxsize=512)
def _with_question_marks(sql: str) -> str:
    return sql % (("?",) * len(re.findall("(?<!%)%s", sql)))


def _cursor(database: Any) -> CursorWrapper:
    """Django's own would rewrite the SQL at each run, and PostgreSQL would then plan it anew."""
    database.close_if_health_check_failed()
    database.ensure_connection()
    kind = database.Database.Cursor if database.vendor == "postgresql" else _SQLiteCursor
    with database.wrap_database_errors:
        cursor: CursorWrapper = database._prepare_cursor(kind(database.connection))
    return cursor


def _stored(given: Given, database: BaseDatabaseWrapper) -> object:
    if isinstance(given, Text):
        return str(given)
    if isinstance(given, datetime):
        return database.ops.adapt_datetimefield_value(given)
    pk: UUID = given.pk if isinstance(given, Model) else given
    return pk if database.features.has_native_uuid_field else pk.hex


def _converter(compiler: Any) -> Callable[[Sequence[Any]], list[Any]]:
    """From a row as the database gives it to Python's values."""
    database, width, ids, steps = compiler.connection, compiler.col_count, [], []
    columns = [column for column, _, _ in compiler.select[:width]]
    for place, (converters, column) in compiler.get_converters(columns).items():
        if isinstance(getattr(column.output_field, "target_field", column.output_field), UUIDField):
            ids.append(place)
        else:
            steps += [(place, converter, column) for converter in converters]

    def convert(row: Sequence[Any]) -> list[Any]:
        values = list(row[:width])
        for place in ids:
            if isinstance(values[place], str):
                values[place] = _parse_id(values[place])
        for place, converter, column in steps:
            # Most of an outer join is null, which every field reads as None.
            if values[place] is not None:
                values[place] = converter(values[place], column, database)
        return values

    return convert


def _builder(rows: Any, compiler: Any) -> Callable[[list[Any]], Any]:
    """From those values to what the queryset would have yielded."""
    if rows._iterable_class is query.ModelIterable:
        return _model_builder(rows, compiler)
    plain: dict[type, Callable[[list[Any]], Any]] = {
        query.ValuesListIterable: tuple,
        query.FlatValuesListIterable: itemgetter(0),
    }
    if rows._iterable_class not in plain:
        raise CannotCompile("it yields neither models nor plain tuples")
    return plain[rows._iterable_class]


def _model_builder(rows: Any, compiler: Any) -> Callable[[list[Any]], Model]:
    info, select = compiler.klass_info, compiler.select
    own = slice(info["select_fields"][0], info["select_fields"][-1] + 1)
    names = [column.target.attname for column, _, _ in select[own]]
    fetch_mode = [rows._fetch_mode] if django.VERSION >= (6, 1) else []
    joined = query.get_related_populators(info, select, DEFAULT_DB_ALIAS, *fetch_mode)

    def build(values: list[Any]) -> Model:
        row: Model = info["model"].from_db(DEFAULT_DB_ALIAS, names, values[own])
        for related in joined:
            related.populate(values, row)
        for name, place in compiler.annotation_col_map.items():
            setattr(row, name, values[place])
        return row

    return build
