from django.template import Context

from campaigns.registry.panels import Panel, Place
from rules import fate_deck


def _figures(page: Context) -> dict[str, object]:
    return {"fate_deck": fate_deck, "favours": list(fate_deck.Favours)}


PANELS = [
    Panel(Place.TILES, "fate_deck/_tile.html", 20),
    Panel(Place.TABLE_SIDE, "fate_deck/_hand.html", 20, id="hand", title="Fate cards"),
    Panel(Place.SETTINGS_LINKS, "fate_deck/_settings.html"),
    Panel(Place.RULES, "fate_deck/_rules.html", context=_figures),
]
