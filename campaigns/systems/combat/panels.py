from django.template import Context

from campaigns.registry.panels import Panel, Place
from campaigns.systems.combat.queries.initiative import current_round, still_to_roll
from rules import combat


def _round(page: Context) -> dict[str, object]:
    now = current_round(page["session"])
    return {"round": now, "waiting": still_to_roll(now, page["session"]) if now else []}


def _attention(page: Context) -> str:
    viewer = page["viewer"]
    is_asked = (
        viewer.runs_tonight or each.player_id == viewer.player.pk for each in page["waiting"]
    )
    return "Initiative is still to roll" if any(is_asked) else ""


PANELS = [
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
