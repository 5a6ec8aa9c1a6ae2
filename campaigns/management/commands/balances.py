import csv
from typing import Any

from django.core.management.base import CommandParser

from campaigns.files import escapes
from campaigns.management import base
from campaigns.queries import balances


class Command(base.Command):
    help = "Prints a campaign's balances as CSV."

    def add_arguments(self, parser: CommandParser) -> None:
        base.add_campaign(parser)

    def handle(self, *args: Any, campaign: str, **options: Any) -> None:
        held = balances.everyone(base.find_campaign(campaign))
        writer = csv.writer(self.stdout, lineterminator="\n")
        writer.writerow(["holder", "currency", "balance", "score"])
        writer.writerows(
            [escapes.for_csv(each.holder.name), each.currency.slug, each.points, each.score]
            for each in held
        )
