from django.template import Context

from campaigns.registry.panels import Panel, Place
from rules import special
from rules.systems import System


def _figures(page: Context) -> dict[str, object]:
    dice, rulings = special.LEVEL_DICE, page["campaign"].rulings
    rolled = range(dice.count + dice.modifier, dice.count * dice.sides + dice.modifier + 1)
    return {
        "special": special,
        "special_levels": [(level, special.start(level, rulings)) for level in rolled],
    }


def _is_alone_in_using_the_deck(page: Context) -> bool:
    return not page["campaign"].uses(System.FATE_DECK)


PANELS = [
    Panel(Place.HOME_TOP, "special/_home.html", 10),
    Panel(Place.CHARACTER, "special/_character.html"),
    Panel(Place.SETTINGS_LINKS, "fate_deck/_settings.html", when=_is_alone_in_using_the_deck),
    Panel(Place.RULES, "special/_rules.html", context=_figures),
]
