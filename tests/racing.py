from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from rules.errors import Refusal


def race(*runners):
    """Starts them all at once. Returns each one's result or refusal; any other error is raised."""
    start = Barrier(len(runners))

    def run(runner):
        start.wait()
        try:
            return runner()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(runners)) as pool:
        return list(pool.map(run, runners))


def winners(results):
    return [result for result in results if not isinstance(result, Refusal)]
