import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns import demo
from campaigns.management import base, rules_flags


class Command(base.Command):
    help = "Adds a lived-in campaign with a GM and five players, and prints their sign-in links."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--entries", type=int, default=0, metavar="N", help="pad its history to N entries"
        )
        rules_flags.add_pack(parser)
        rules_flags.add_file(parser)
        parser.add_argument("--json", action="store_true", help="print for a script to read")

    def handle(
        self,
        *args: Any,
        entries: int = 0,
        pack: Sequence[str] = (),
        rules: Path | None = None,
        **options: Any,
    ) -> None:
        rules_flags.require_at_most_one(pack=pack, rules=rules, entries=entries)
        if rules:
            campaign = demo.open_with(rules_flags.read_file(rules))
        else:
            campaign = demo.play_packs(pack) if pack else demo.play(entries)
        people = demo.sign_ins(campaign)
        if options["json"]:
            self.stdout.write(json.dumps({"campaign": str(campaign.pk), "people": people}))
            return
        self.stdout.write(f"Added {campaign}. Each link signs in once:")
        for person in people:
            link = base.address_of(person["sign_in"])
            self.stdout.write(f"  {person['name']} ({person['role']}): {link}")
