from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.files import archive
from campaigns.management import base, welcome


class Command(base.Command):
    help = "Makes a new campaign from an archive, and prints its id and its owner's link."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with base.opened(file) as opened:
            self.stdout.write(welcome.owner_of(archive.restore(opened)))
