"""From the actions, queries, views and demo. A room is named in text, as in `campaigns.moved`."""

from collections.abc import Iterable
from inspect import getmodule
from pkgutil import resolve_name
from typing import Any
from uuid import UUID

from django.http import HttpRequest

from campaigns import registry
from campaigns.actions import awards, spending
from campaigns.demo import characters, house_rules, people, points
from campaigns.ledger.events import IMPORT_LINE, IMPORT_UNDO
from campaigns.models import Attendance, Character, Person, Player, Session
from campaigns.queries.viewer import seat_of
from rules import fate_deck
from rules.currency import Effect

_checks = resolve_name("campaigns.systems.checks.actions")
_hoarding = resolve_name("campaigns.systems.pool.actions.hoarding")
_tokens = resolve_name("campaigns.systems.pool.actions.tokens")
_piles = resolve_name("campaigns.systems.fate_deck.queries.piles")

ROUTINE = (
    *(awards.give_award, _checks.record_checks, _checks.redeem_20),
    *(_hoarding.count_npc_roll, _hoarding.end_break, _hoarding.pass_roll, _hoarding.start_break),
    *(_tokens.roll_opening, _tokens.roll_remaining, _tokens.spend_tokens),
    *(spending.redeem, spending.spend),
)
FORTUNE_EFFECTS = {each: spending.EFFECTS[each] for each in (Effect.ROLL_BONUS, Effect.PROVIDENCE)}
SPECIAL_EFFECTS = {Effect.SPECIAL_CHARACTER: spending.EFFECTS[Effect.SPECIAL_CHARACTER]}
IMPORT_LINES = (IMPORT_LINE, IMPORT_UNDO)
_ROOMS_DEMOS = [getmodule(system.demo) for system in registry.systems() if system.demo]
DEMO_SYSTEMS = (house_rules, *_ROOMS_DEMOS, characters, points, people)


def is_htmx(request: HttpRequest) -> bool:
    return request.headers.get("HX-Request") == "true"


def seat_refreshing(request: HttpRequest, campaign: UUID) -> Player | None:
    if request.method != "GET" or "Live-Refresh" not in request.headers:
        return None
    return seat_of(request.user.pk, campaign) if isinstance(request.user, Person) else None


def played(attendances: Iterable[Attendance]) -> list[Character]:
    return [row.character for row in attendances if row.character and not row.character.retired_at]


def has_spent_confidence(involvements: list[Any]) -> bool:
    return any(standing.spent for each in involvements for standing in each.standings)


def payout(session: Session) -> dict[str, object]:
    mark, present = _piles.payout_mark(session.campaign), _piles.present_at_the_end(session)
    return {
        "each": fate_deck.payout(1) * mark.low if mark else 0,
        "characters": [row.character for row in present if row.character],
        "without": [row.player for row in present if not row.character],
    }
