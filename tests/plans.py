"""A next game for tests to answer."""

from datetime import time, timedelta

from django.utils import timezone

from campaigns.actions import schedule
from campaigns.queries.next_game import next_game
from tests.table import by


def in_days(days):
    return timezone.now().date() + timedelta(days=days)


def plan(table, days=3, **details):
    details = {"day": in_days(days), "at": time(19, 30), "place": "Rowan's kitchen"} | details
    return schedule.set_next_game(by(table.gm), **details)


def upcoming(table, now=None):
    return next_game(table.campaign, now or timezone.now())


def answer(table, player, is_coming):
    return schedule.reply(by(player), player, day=upcoming(table).day, is_coming=is_coming)
