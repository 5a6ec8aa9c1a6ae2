from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.actions.campaigns import create_campaign
from campaigns.files.house_rules import read
from campaigns.management import base, welcome
from rules import house_rules


class Command(base.Command):
    help = "Makes a campaign, and prints its id and its owner's link."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--rules", type=Path, metavar="FILE", help="house rules, as TOML")
        parser.add_argument("--owner", default="GM", help="the owner's name (default: GM)")
        parser.add_argument("--time-zone", default="UTC", help="such as Europe/Dublin")

    def handle(self, *args: Any, name: str, owner: str, time_zone: str, **options: Any) -> None:
        rules = _read(options["rules"]) if options["rules"] else house_rules.standard()
        campaign = create_campaign(name, rules, owner=owner, time_zone=time_zone)
        self.stdout.write(welcome.owner_of(campaign))


def _read(path: Path) -> house_rules.HouseRules:
    with base.opened(path) as file:
        return read(file)
