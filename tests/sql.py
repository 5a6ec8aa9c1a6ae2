from contextlib import contextmanager

from django.db import connection


@contextmanager
def statements_run():
    """Gathers their SQL. Django's query log has none for one that PostgreSQL holds prepared."""
    statements = []

    def gather(execute, sql, *args):
        statements.append(sql)
        return execute(sql, *args)

    with connection.execute_wrapper(gather):
        yield statements
