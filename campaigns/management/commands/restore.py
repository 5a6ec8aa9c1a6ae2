from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.management import base
from campaigns.site import database
from campaigns.site.backups.restoring import restore


class Command(base.Command):
    help = "Makes this install what it was in a backup. Stop the server first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument(
            "--replace", action="store_true", help="overwrite existing data, after keeping a copy"
        )

    def check_database(self) -> None:
        database.require_reachable()

    def handle(self, *args: Any, file: str, replace: bool, **options: Any) -> None:
        if kept := restore(Path(file).expanduser(), may_replace=replace):
            self.stdout.write(f"What was here before is kept in {kept}.")
        self.stdout.write(f"Restored {file}. If the server is running, restart it.")
