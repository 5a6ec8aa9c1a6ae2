from django.template import Context

from campaigns.registry.panels import Panel, Place
from campaigns.systems.experience.queries import experience_among, experience_of, notches_add
from rules import experience
from rules.currency import EXPERIENCE

LEVELS_SHOWN = range(2, 21)


def _experience(page: Context) -> dict[str, object]:
    return {"experience": experience_of(page["viewer"], page["character"])}


def _experience_at_home(page: Context) -> dict[str, object]:
    return {"experience": experience_among(page["wallet"].balances, page["character"])}


def _notches(page: Context) -> dict[str, object]:
    return {"notches_add": notches_add(page["campaign"])}


def _figures(page: Context) -> dict[str, object]:
    return {"levels": [(level, experience.for_level(level)) for level in LEVELS_SHOWN]}


PANELS = [
    # A rules file can keep EXP as the table's own currency, and its levels still show.
    Panel(
        Place.HOME_CHARACTER_CAPTION,
        "experience/_caption.html",
        10,
        context=_experience_at_home,
        even_while_off=True,
    ),
    Panel(
        Place.CHARACTER_TOP, "experience/_card.html", 10, context=_experience, even_while_off=True
    ),
    Panel(Place.PARTY_MEMBER, "experience/_level.html", even_while_off=True),
    Panel(
        Place.TABLE_SIDE,
        "experience/_quick_marks.html",
        10,
        when=lambda page: page["viewer"].runs_tonight,
        id=f"{EXPERIENCE}-points",
        title="Marks",
    ),
    Panel(Place.RULINGS, "experience/_notches.html", context=_notches),
    Panel(Place.RULES, "experience/_rules.html", context=_figures),
]
