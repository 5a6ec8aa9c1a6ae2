from typing import Any

from django.core.management.base import CommandParser

from campaigns.actions.campaigns import create_campaign
from campaigns.management import base, rules_flags, welcome
from rules import house_rules, packs


class Command(base.Command):
    help = "Makes a campaign, and prints its id and its owner's link."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        rules_flags.add_pack(parser)
        rules_flags.add_file(parser)
        parser.add_argument("--owner", default="GM", help="the owner's name (default: GM)")
        parser.add_argument("--time-zone", default="UTC", help="such as Europe/Dublin")

    def handle(self, *args: Any, name: str, owner: str, time_zone: str, **options: Any) -> None:
        rules_flags.require_at_most_one(pack=options["pack"], rules=options["rules"])
        if options["rules"]:
            rules = rules_flags.read_file(options["rules"])
        else:
            rules = packs.rules_with(options["pack"]) if options["pack"] else house_rules.standard()
        campaign = create_campaign(name, rules, owner=owner, time_zone=time_zone)
        self.stdout.write(welcome.owner_of(campaign))
