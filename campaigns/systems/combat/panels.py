from django.template import Context

from campaigns.models import Character
from campaigns.queries.seating import characters_at_table
from campaigns.registry.panels import Panel, Place
from campaigns.systems.combat.queries.initiative import (
    current_round,
    is_to_roll,
    still_to_roll_among,
)
from rules import combat


def _round(page: Context) -> dict[str, object]:
    now, here = current_round(page["session"]), characters_at_table(page["attendances"])
    return {"round": now, "waiting": still_to_roll_among(now, here) if now else []}


def _attention(page: Context) -> str:
    viewer = page["viewer"]
    # An NPC is only a name.
    players = [each.player_id for each in page["waiting"] if isinstance(each, Character)]
    is_asked = page["waiting"] if viewer.runs_tonight else viewer.player.pk in players
    return "Initiative is still to roll" if is_asked else ""


def _owes_initiative(page: Context) -> bool:
    character, session = page["character"], page["viewer"].session
    return bool(character and session) and is_to_roll(character, session)


PANELS = [
    Panel(Place.HOME_TOP, "combat/_home.html", 30, when=_owes_initiative),
    Panel(
        Place.TABLE,
        "combat/_table.html",
        context=_round,
        id="combat",
        title="Combat",
        attention=_attention,
    ),
    Panel(Place.TV_COLUMN, "combat/_tv.html", context=_round),
    Panel(Place.CHARACTER_SIDE, "combat/_character.html"),
    Panel(
        Place.EVENT_BUTTONS, "combat/_next_roll.html", when=lambda page: page["event"].character_id
    ),
    Panel(Place.RULES, "combat/_rules.html", context=lambda page: {"combat": combat}),
]
