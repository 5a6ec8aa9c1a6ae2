"""Keeps a file between the steps of an import. Nothing here touches the books."""

from django.db import transaction
from django.utils import timezone

from campaigns.actions import access
from campaigns.ledger.ask import Ask
from campaigns.models import Player, Upload
from campaigns.queries.imports import UPLOADS_LAST
from rules import names

MOST_EACH = 3


@transaction.atomic
def keep(player: Player, name: str, content: bytes) -> Upload:
    access.gm(Ask.by(player))
    discard_expired()
    newest = player.uploads.order_by("-created_at").values_list("pk", flat=True)[: MOST_EACH - 1]
    player.uploads.exclude(pk__in=list(newest)).delete()
    return player.uploads.create(name=names.name(name[: names.MAX_NAME]), content=content)


def discard_expired() -> None:
    Upload.objects.filter(created_at__lt=timezone.now() - UPLOADS_LAST).delete()
