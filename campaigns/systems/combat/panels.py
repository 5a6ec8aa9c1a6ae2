from campaigns.registry.panels import Panel, Place
from rules import combat

PANELS = [
    Panel(Place.TABLE, "combat/_table.html", id="combat", title="Combat"),
    Panel(Place.CHARACTER_SIDE, "combat/_character.html"),
    Panel(
        Place.EVENT_BUTTONS, "combat/_next_roll.html", when=lambda page: page["event"].character_id
    ),
    Panel(Place.RULES, "combat/_rules.html", context=lambda page: {"combat": combat}),
]
