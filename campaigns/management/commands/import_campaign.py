from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.files import archive
from campaigns.management import base, welcome
from rules.errors import BadInput


class Command(base.Command):
    help = "Makes a new campaign from an archive, and prints its id and its owner's link."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            opened = file.expanduser().open("rb")
        except OSError as error:
            raise BadInput(f"Cannot read {file}: {error.strerror}.") from None
        with opened:
            self.stdout.write(welcome.owner_of(archive.restore(opened)))
