from django.template import Context
from django.utils import timezone

from campaigns.registry.panels import Panel, Place
from campaigns.systems.pool.queries.hoarding import npc_count
from campaigns.systems.pool.queries.table import table_pool
from rules import hoarding, pool


def _is_game_night(page: Context) -> bool:
    return page["viewer"].session is not None


def _for_everyone(page: Context) -> dict[str, object]:
    return {"pool": table_pool(page["session"], page["attendances"], timezone.now())}


def _for_the_table(page: Context) -> dict[str, object]:
    counts = page["viewer"].runs_tonight and page["campaign"].rulings.gm_prompts
    return _for_everyone(page) | {"npc": npc_count(page["session"]) if counts else None}


def _attention(page: Context) -> str:
    viewer, shown, npc = page["viewer"], page["pool"], page["npc"]
    if viewer.player in shown.still_to_roll or (viewer.runs_tonight and shown.still_to_roll):
        return "A d4 is still to roll"
    if shown.hour.is_due:
        return f"Time to spend {shown.fortune_name}"
    return "Time to spend Calamity" if npc and npc.prompts_gm else ""


def _on_the_table(place: Place) -> Panel:
    return Panel(
        place,
        "pool/_table.html",
        context=_for_the_table,
        id="pool",
        title="Pool",
        attention=_attention,
    )


def _figures(page: Context) -> dict[str, object]:
    openings = [(face, pool.opening([face])) for face in range(1, 5)]
    return {"pool": pool, "hoarding": hoarding, "openings": openings}


PANELS = [
    Panel(Place.HOME_TOP, "pool/_home.html", 20, when=_is_game_night),
    Panel(Place.HOME_LIVE, "pool/_home.html", when=_is_game_night),
    _on_the_table(Place.TABLE_TOP),
    _on_the_table(Place.TABLE_LIVE),
    Panel(Place.TV, "pool/_tv.html", context=_for_everyone),
    Panel(Place.RULES, "pool/_rules.html", context=_figures),
]
