"""Makes the database itself refuse to edit or delete history."""

from django.db import DEFAULT_DB_ALIAS, connections

from campaigns.models import Batch, Entry, Event

_TABLES = [model._meta.db_table for model in (Batch, Event, Entry)]
_MESSAGE = "History is never edited or deleted."

_INSTALL = {
    "sqlite": [
        f"CREATE TRIGGER IF NOT EXISTS {{table}}_no_{verb} BEFORE {verb} ON {{table}} "
        f"BEGIN SELECT RAISE(ABORT, '{_MESSAGE}'); END"
        for verb in ("update", "delete")
    ],
    "postgresql": [
        "CREATE OR REPLACE FUNCTION keep_history() RETURNS trigger LANGUAGE plpgsql AS $$ "
        f"BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{_MESSAGE}'; END $$",
        "CREATE OR REPLACE TRIGGER keep_history BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
        "FOR EACH STATEMENT EXECUTE FUNCTION keep_history()",
    ],
}
_REMOVE = {
    "sqlite": [f"DROP TRIGGER IF EXISTS {{table}}_no_{verb}" for verb in ("update", "delete")],
    "postgresql": ["DROP TRIGGER IF EXISTS keep_history ON {table}"],
}


def install(using: str = DEFAULT_DB_ALIAS, **signal: object) -> None:
    _run(_INSTALL, using)


def remove(using: str = DEFAULT_DB_ALIAS, **signal: object) -> None:
    # A migrate with nothing to apply leaves them in place, since other processes may be serving.
    if signal.get("plan") != []:
        _run(_REMOVE, using)


def _run(statements: dict[str, list[str]], using: str) -> None:
    connection = connections[using]
    existing = connection.introspection.table_names()
    with connection.cursor() as cursor:
        for table in (table for table in _TABLES if table in existing):
            for statement in statements[connection.vendor]:
                cursor.execute(statement.format(table=table))
