from typing import Any

from campaigns.management import base
from rules.packs import packs


class Command(base.Command):
    help = "Lists the ready-made packs of rules, slug first."

    def check_database(self) -> None:
        """Packs are files, so this works before there is a database."""

    def handle(self, *args: Any, **options: Any) -> None:
        width = max(map(len, packs()))
        for slug, pack in packs().items():
            fits = f" (fits {pack.cover.fits})" if pack.cover.fits else ""
            self.stdout.write(f"{slug:{width}}  {pack.cover.name}: {pack.cover.summary}{fits}")
