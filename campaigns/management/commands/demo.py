import json
from typing import Any

from django.core.management.base import CommandParser

from campaigns import demo
from campaigns.management import base


class Command(base.Command):
    help = "Adds a lived-in campaign with a GM and five players, and prints their sign-in links."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--entries", type=int, default=0, metavar="N", help="pad its history to N entries"
        )
        parser.add_argument("--json", action="store_true", help="print for a script to read")

    def handle(self, *args: Any, **options: Any) -> None:
        campaign = demo.play(options["entries"])
        people = demo.sign_ins(campaign)
        if options["json"]:
            self.stdout.write(json.dumps({"campaign": str(campaign.pk), "people": people}))
            return
        self.stdout.write(f"Added {campaign}. Each link signs in once:")
        for person in people:
            link = base.address_of(person["sign_in"])
            self.stdout.write(f"  {person['name']} ({person['role']}): {link}")
