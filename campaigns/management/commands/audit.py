from typing import Any

from django.core.management.base import CommandError
from django.template.defaultfilters import pluralize

from campaigns.ledger import audit
from campaigns.management import base
from campaigns.models import Campaign, Entry


class Command(base.Command):
    help = "Proves every balance against its history. Exits 1 on any mismatch."

    def handle(self, *args: Any, **options: Any) -> None:
        campaigns = list(Campaign.objects.all())
        found = [f"{each}: {line}" for each in campaigns for line in audit.mismatches(each)]
        if found:
            self.stdout.write("\n".join(found))
            count = f"{len(found):,} mismatch{pluralize(found, 'es')}"
            raise CommandError(f"The books do not add up: {count}.")
        entries = Entry.objects.count()
        self.stdout.write(
            f"The books add up: {entries:,} entr{pluralize(entries, 'y,ies')} "
            f"in {len(campaigns):,} campaign{pluralize(campaigns)}."
        )
