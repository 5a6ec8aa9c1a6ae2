"""A campaign with its ids taken out, read from the database without the archive's own code."""

import json
import re
from collections import Counter
from io import BytesIO

from django.apps import apps

from campaigns.files import archive
from campaigns.ledger.ask import Ask
from campaigns.models import Campaign, Entry, Note, Record

UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_NOT_CARRIED = {"campaign_id", "person_id", "display_token", "revision"}
_STEPS = 3


def exported(campaign):
    archive.write(Ask.by_command(campaign), file := BytesIO())
    return file.getvalue()


def copy_of(campaign):
    return archive.restore(BytesIO(exported(campaign)))


def portrait(campaign):
    """Each id is replaced by a digest of its row, so a reference to the wrong row shows."""
    rows = list(_rows(campaign))
    names = dict.fromkeys((own for own, _ in rows if own), "")

    def without_ids(text):
        return UUID.sub(lambda found: names.get(found[0], found[0]), text)

    for _ in range(_STEPS):
        names = {own: str(hash(without_ids(text))) for own, text in rows if own}
    return Counter(without_ids(text) for _, text in rows)


def _rows(campaign):
    tables = [
        *(
            model._base_manager.filter(campaign=campaign)
            for model in apps.get_app_config("campaigns").get_models()
            if issubclass(model, Record) and model._meta.model_name not in archive.layout.LEFT_OUT
        ),
        Campaign.objects.filter(pk=campaign.pk),
        Entry.objects.filter(event__campaign=campaign),
        Note.objects.filter(event__campaign=campaign),
    ]
    for rows in tables:
        for row in rows.values():
            own = str(row.pop("id", ""))
            if rows.model is Campaign:
                del row["name"]
            kept = {key: value for key, value in row.items() if key not in _NOT_CARRIED}
            text = json.dumps([rows.model.__name__, kept], sort_keys=True, default=str)
            yield own if UUID.fullmatch(own) else None, text
