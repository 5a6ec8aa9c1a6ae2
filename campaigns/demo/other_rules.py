"""The demo's people, playing by other rules than the standard ones."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaigns import registry
from campaigns.actions import sessions
from campaigns.demo import characters, improvising, plans, points
from campaigns.demo.scene import NIGHTS, TONIGHT_BEGAN, Scene, seat_the_table
from campaigns.models import Campaign
from rules import packs
from rules.house_rules import HouseRules
from rules.systems import System

SHORT_SEASON = 3


@transaction.atomic
def play_packs(slugs: Iterable[str]) -> Campaign:
    """A few weeks of play with these packs alone. The last night is left open."""
    rules, tonight = packs.rules_with(slugs), timezone.now() - TONIGHT_BEGAN
    # A game system's part is written for the whole season.
    nights = NIGHTS if rules.systems else SHORT_SEASON
    scene = seat_the_table(rules, tonight - timedelta(weeks=nights))
    parts = [system.demo for system in registry.in_use(scene.campaign) if system.demo]
    if has_points := System.PLAYER_POINTS in rules.systems:
        points.open_the_books(scene)
        parts += [characters.play, points.play]
    characters.create(scene)
    for scene.night in range(NIGHTS - nights + 1, NIGHTS + 1):
        scene.clock = tonight - timedelta(weeks=NIGHTS - scene.night)
        scene.start_session()
        for play_part in (*parts, improvising.play):
            play_part(scene)
        if not scene.is_tonight:
            (points.post_awards if has_points else _end_the_night)(scene)
    if has_points:
        points.top_up(scene)
    plans.play(scene)
    scene.campaign.refresh_from_db()
    return scene.campaign


@transaction.atomic
def open_with(rules: HouseRules) -> Campaign:
    """A first session that has just begun, so every balance is what the rules alone give."""
    scene = seat_the_table(rules, timezone.now() - TONIGHT_BEGAN)
    characters.create(scene)
    scene.start_session()
    scene.campaign.refresh_from_db()
    return scene.campaign


def _end_the_night(scene: Scene) -> None:
    sessions.close_session(scene.by(scene.gm), scene.session)
