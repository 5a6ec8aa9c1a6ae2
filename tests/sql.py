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


def steps_taken(work):
    """By SQLite's virtual machine. Unlike a count of queries, it shows one that reads every row."""
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    try:
        work()
    finally:
        connection.connection.set_progress_handler(None, 1)
    return len(steps)
