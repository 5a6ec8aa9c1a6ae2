import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management.base import CommandParser

from campaigns.management import base
from campaigns.site import database
from campaigns.site.backups.restoring import restore


class Command(base.Command):
    help = "Makes this install what it was in a backup. Stop the server first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a backup, or - to read standard input")
        parser.add_argument(
            "--replace", action="store_true", help="overwrite existing data, after keeping a copy"
        )

    def check_database(self) -> None:
        database.require_reachable()

    def handle(self, *args: Any, file: str, replace: bool, **options: Any) -> None:
        with _piped_in() if file == "-" else nullcontext(Path(file).expanduser()) as path:
            if kept := restore(path, may_replace=replace):
                self.stdout.write(f"What was here before is kept in {kept}.")
        what = "the backup" if file == "-" else file
        self.stdout.write(f"Restored {what}. If the server is running, restart it.")


@contextmanager
def _piped_in() -> Iterator[Path]:
    """A backup is private to its owner, so a container's user cannot open one that is copied in."""
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "standard-input")
        with path.open("wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)
        yield path
