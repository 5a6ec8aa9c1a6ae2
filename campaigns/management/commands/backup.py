from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.management import base
from campaigns.site.backups import taking


class Command(base.Command):
    help = "Copies the whole install into one file. The server may keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        path = Path(file).expanduser()
        taking.take_by_hand(path)
        self.stdout.write(f"Backed up to {path}. Keep it private: it holds the secret key.")
