from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from campaigns.actions import links
from campaigns.files import archive
from campaigns.ledger.ask import Ask
from campaigns.management import base
from campaigns.models import Player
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
            campaign = archive.restore(opened)
        owner = campaign.players.get(role=Player.Role.OWNER)
        link = links.seat_link(Ask.by_command(campaign), owner)
        assert link
        self.stdout.write(f"Imported {campaign}, whose id is {campaign.pk}")
        self.stdout.write(f"{owner}'s link works once, until {link.expires_at:%Y-%m-%d}:")
        self.stdout.write((settings.PUBLIC_URL or "http://127.0.0.1:8000") + link.path)
