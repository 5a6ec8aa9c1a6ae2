from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import Any

from django.core.management.base import CommandParser

from campaigns.files import archive
from campaigns.ledger.ask import Ask
from campaigns.management import base
from rules.errors import BadInput


class Command(base.Command):
    help = "Writes a whole campaign, without anyone's sign-in, to one file."

    def add_arguments(self, parser: CommandParser) -> None:
        base.add_campaign(parser)
        parser.add_argument("file", metavar="FILE", help="compressed if it ends in .gz")

    def handle(self, *args: Any, campaign: str, file: str, **options: Any) -> None:
        found, path = base.find_campaign(campaign), Path(file).expanduser()
        write = archive.write_packed if path.suffix == ".gz" else archive.write
        # Built aside, so that a fault in reading the campaign leaves an earlier export whole.
        with TemporaryFile() as built:
            write(Ask.by_command(found), built)
            built.seek(0)
            try:
                with path.open("wb") as target:
                    copyfileobj(built, target)
            except OSError as error:
                raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
        self.stdout.write(f"Exported {found} to {path}.")
