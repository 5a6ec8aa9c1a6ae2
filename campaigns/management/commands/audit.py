from typing import Any

from django.core.management.base import CommandError

from campaigns.ledger import audit
from campaigns.management import base
from campaigns.models import Campaign, Entry
from rules.words import counted


class Command(base.Command):
    help = "Proves every balance against its history. Exits 1 on any mismatch."

    def handle(self, *args: Any, **options: Any) -> None:
        campaigns = list(Campaign.objects.all())
        found = [f"{each}: {line}" for each in campaigns for line in audit.mismatches(each)]
        if found:
            self.stdout.write("\n".join(found))
            count = counted(len(found), "mismatch", "mismatches")
            raise CommandError(f"The books do not add up: {count}.")
        entries = counted(Entry.objects.count(), "entry", "entries")
        self.stdout.write(f"The books add up: {entries} in {counted(len(campaigns), 'campaign')}.")
