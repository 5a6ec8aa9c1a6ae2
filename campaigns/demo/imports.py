from datetime import timedelta

from campaigns.actions.imports import import_ledger
from campaigns.demo.scene import Scene
from campaigns.queries.imports import Spelling
from rules.currency import PLAYER_POINTS
from rules.imports import Line


def bring_the_old_sheet(scene: Scene) -> None:
    """One player's log from before the app. She had spent all of it."""
    name, player = next(iter(scene.players.items()))
    day = scene.clock.date() - timedelta(weeks=1)
    import_ledger(
        scene.by(scene.gm),
        source="Old points.xlsx",
        digest="demo",
        lines=[
            Line(2, name, PLAYER_POINTS, 5, day, "Drew the map"),
            Line(3, name, PLAYER_POINTS, -5, day, "Reroll"),
        ],
        matches={Spelling(name, is_character=False): player},
    )
