from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaigns import registry
from campaigns.demo import characters, house_rules, imports, padding, people, plans, points
from campaigns.demo.scene import NIGHTS, TONIGHT_BEGAN, seat_the_table
from campaigns.models import Campaign, Entry
from rules.errors import check_range
from rules.house_rules import standard


@transaction.atomic
def play(entries: int = 0) -> Campaign:
    """A weekly game with every system on, whose last night is still being played.

    Earlier nights are added as needed to bring its history up to `entries`.
    """
    check_range("The number of entries", entries, 0, padding.MAX_ENTRIES)
    return _season(entries and entries - _entries_in_a_season())


def _entries_in_a_season() -> int:
    with transaction.atomic():
        count = Entry.objects.filter(event__campaign=_season(0)).count()
        transaction.set_rollback(True)
    return count


def _season(padded: int) -> Campaign:
    tonight = timezone.now() - TONIGHT_BEGAN
    scene = seat_the_table(standard(), tonight - timedelta(weeks=NIGHTS))
    imports.bring_the_old_sheet(scene)
    points.open_the_books(scene)
    characters.create(scene)
    padding.pad(scene, padded)
    for scene.night in range(1, NIGHTS + 1):
        scene.clock = tonight - timedelta(weeks=NIGHTS - scene.night)
        scene.start_session()
        systems = filter(None, (system.demo for system in registry.systems()))
        for play_part in (house_rules.play, *systems, characters.play, points.play, people.play):
            play_part(scene)
        if not scene.is_tonight:
            points.post_awards(scene)
    points.top_up(scene)
    plans.play(scene)
    scene.campaign.refresh_from_db()
    return scene.campaign
