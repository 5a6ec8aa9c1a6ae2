from typing import Any

from django.core.management.commands import migrate
from django.db import connection

from campaigns.site import database
from campaigns.site.backups import taking


class Command(migrate.Command):
    """Django's `migrate`, but one process at a time, and on SQLite after a backup."""

    def handle(self, *args: Any, **options: Any) -> None:
        database.require_reachable()
        with database.taking_turns():
            database.require_not_newer(connection)
            only_looking = options["plan"] or options["check_unapplied"]
            if not only_looking and _has_data_to_upgrade():
                path = taking.take_automatic("before-upgrade")
                self.stdout.write(f"Backed up to {path} before upgrading the database.")
            super().handle(*args, **options)


def _has_data_to_upgrade() -> bool:
    return connection.vendor == "sqlite" and database.is_set_up(connection) and database.is_behind()
