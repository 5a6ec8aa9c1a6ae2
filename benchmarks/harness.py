"""Gives a benchmark a scratch install that both it and real servers can reach."""

import os
import platform
import resource
import tempfile
from contextlib import ExitStack, contextmanager

import django
from django.core.management import call_command
from django.db import connection

from benchmarks import postgres

SOCKETS = 8000


@contextmanager
def scratch_install(kind):
    """Sets Django up, so models can be imported inside. Gives the PostgreSQL server, if any."""
    with ExitStack() as stack:
        database = stack.enter_context(postgres.running()) if kind == "postgresql" else None
        os.environ.update(
            DJANGO_SETTINGS_MODULE="campaigns.site.settings",
            BOONKEEPER_DATA_DIR=stack.enter_context(tempfile.TemporaryDirectory()),
            BOONKEEPER_URL="",
            DATABASE_URL=database.url if database else "",
        )
        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(SOCKETS, most_files), most_files))
        django.setup()
        call_command("migrate", verbosity=0)
        python, cores = platform.python_version(), os.cpu_count()
        print(f"{connection.display_name}, Python {python}, {cores} cores")
        yield database


class Report:
    """Prints each figure beside its target."""

    def __init__(self):
        self.has_missed = False

    def at_most(self, what, measured, target, unit=""):
        missed = measured > target
        self.has_missed |= missed
        verdict = "MISSED" if missed else "met"
        figure = round(measured, 2 if measured < 10 else 1)
        print(f"{what:<62}{figure:>8,g} {unit:<3} {verdict} (at most {target:,g})", flush=True)
