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
    npc = npc_count(page["session"]) if page["viewer"].runs_tonight else None
    return _for_everyone(page) | {"npc": npc}


def _figures(page: Context) -> dict[str, object]:
    openings = [(face, pool.opening([face])) for face in range(1, 5)]
    return {"pool": pool, "hoarding": hoarding, "openings": openings}


PANELS = [
    Panel(Place.HOME_TOP, "pool/_home.html", 20, when=_is_game_night),
    Panel(Place.HOME_LIVE, "pool/_home.html", when=_is_game_night),
    Panel(Place.TABLE_TOP, "pool/_table.html", context=_for_the_table, id="pool", title="Pool"),
    Panel(Place.TABLE_LIVE, "pool/_table.html", context=_for_the_table),
    Panel(Place.TV, "pool/_tv.html", context=_for_everyone),
    Panel(Place.RULES, "pool/_rules.html", context=_figures),
]
