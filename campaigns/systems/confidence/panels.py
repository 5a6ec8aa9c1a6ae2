from django.template import Context

from campaigns.registry.panels import Panel, Place
from campaigns.systems.confidence.queries import Standing
from rules import confidence

SCORES_SHOWN = range(1, 6)


def _standing(page: Context) -> dict[str, object]:
    return {"standing": Standing.of(page["part"])}


def _someone_needs_rest(page: Context) -> bool:
    return any(Standing.of(part).needs_rest for part in page["cast"])


def _has_spent(page: Context) -> bool:
    return any(Standing.of(part).spent for each in page["stories"] for part in each.parts)


def _figures(page: Context) -> dict[str, object]:
    allotments = [(s, confidence.allotment(s), confidence.bonus(s)) for s in SCORES_SHOWN]
    return {"confidence": confidence, "allotments": allotments}


PANELS = [
    Panel(Place.HOME_CHARACTER_CAPTION, "confidence/_caption.html", 20),
    Panel(Place.CHARACTER_TOP, "confidence/_character.html", 20),
    Panel(Place.CAST_BUTTONS, "confidence/_rest.html", when=_someone_needs_rest),
    Panel(Place.PART_CAPTION, "confidence/_standing.html", context=_standing),
    Panel(Place.PART_ROW, "confidence/_spend.html", context=_standing),
    Panel(Place.PART_BUTTONS, "confidence/_fatigue.html", context=_standing),
    Panel(
        Place.UNDER_CAST,
        "stories/_fresh_line.html",
        context=lambda page: {"holder": page["viewer"].player, "currency": None},
    ),
    Panel(
        Place.UNDER_OWN_STORIES,
        "stories/_fresh_line.html",
        when=_has_spent,
        context=lambda page: {"holder": page["player"], "currency": None},
        even_while_off=True,
    ),
    Panel(Place.PRINTED_CHARACTER, "confidence/_printed.html"),
    Panel(Place.RULES, "confidence/_rules.html", context=_figures),
]
