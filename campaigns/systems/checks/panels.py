from django.template import Context

from campaigns.registry.panels import Panel, Place
from campaigns.systems.checks.queries import records_for
from rules import checks


def _may_check(page: Context) -> dict[str, object]:
    return {"may_check": records_for(page["viewer"], page["character"])}


PANELS = [
    Panel(Place.TILES, "checks/_tile.html", 10),
    Panel(Place.HOME_CHARACTER_ROWS, "checks/_home.html"),
    Panel(Place.HOME_GM_LINKS, "checks/_gm_link.html"),
    Panel(Place.TRAIT_ROW, "checks/_boxes.html", context=_may_check),
    Panel(Place.UNDER_TRAIT, "checks/_waiting.html"),
    Panel(Place.TRAIT_FIGURE, "checks/_figure.html"),
    Panel(Place.TRAIT_SOURCES, "checks/_source.html", even_while_off=True),
    Panel(Place.TRAIT_BUTTONS, "checks/_add.html", context=_may_check),
    Panel(Place.USE_BANKED, "checks/_use_banked.html"),
    Panel(Place.SESSION_LINKS, "checks/_session_link.html"),
    Panel(Place.PARTY_BUTTONS, "checks/_party.html"),
    Panel(Place.PRINTED_TRAIT, "checks/_printed.html"),
    Panel(Place.RULES, "checks/_rules.html", context=lambda page: {"checks": checks}),
]
