from typing import Any

from campaigns.actions import awards, corrections, sheets, spending
from campaigns.demo.scene import Scene
from campaigns.models import Holder
from campaigns.queries.balances import Holdings
from campaigns.queries.sheets import for_session
from rules.currency import PLAYER_POINTS

FROM_PAPER = {"Mara": 12, "Jun": 45, "Priya": 60, "Tomas": 50, "Zoë": 8}
SPENDS = {
    2: [("Mara", "reroll")],
    3: [("Zoë", "reroll"), ("Jun", "automatic-20")],
    4: [("Mara", "night-bonus")],
    5: [("Zoë", "foe-rolls-1")],
    7: [("Mara", "banked-20")],
    8: [("Zoë", "night-bonus"), ("Jun", "reroll")],
}
EXTRAS = {
    2: [("Jun", "ride", 1)],
    3: [("Tomas", "birthday", 1), ("Mara", "gift", 3)],
    4: [("Sam", "gift", 2)],
    5: [("Mara", "ride", 1)],
    6: [("Zoë", "birthday", 1), ("Mara", "holiday", 4)],
}
ALWAYS_HOLDS = 10


def open_the_books(scene: Scene) -> None:
    amounts: dict[Holder, int] = {
        scene.players[name]: points for name, points in FROM_PAPER.items()
    }
    awards.set_opening_balances(scene.by(scene.gm), scene.currency(PLAYER_POINTS), amounts)


def play(scene: Scene) -> None:
    for name, slug in SPENDS.get(scene.night, ()):
        player = scene.players[name]
        spending.spend(scene.by(player), player, scene.option(slug))
    if scene.night == 6:
        ride = scene.campaign.events.get(player=scene.players["Mara"], reason__slug="ride")
        corrections.undo_event(scene.by(scene.gm), ride, "That ride was Jun's")
        _award(scene, "Jun", 5, "For the ride home last time")
    if scene.night == 7:
        ask, points = scene.by(scene.gm).confirming("result"), scene.currency(PLAYER_POINTS)
        corrections.adjust(ask, scene.players["Tomas"], points, 3, "Misread from the old sheet")


def post_awards(scene: Scene) -> None:
    sheet = for_session(scene.session)
    late, best = scene.random.sample([row.player.name for row in sheet.rows], 2)
    late = next((row.player.name for row in sheet.rows if row.minutes_late), late)
    marks = [(late, "on-time", 0), (best, "best-player", scene.random.randint(2, 5))]
    marked = {(name, slug): value for name, slug, value in [*marks, *EXTRAS.get(scene.night, ())]}
    values = sheet.starting_values
    cells = {
        cell.name: marked.get((cell.row.player.name, cell.reason.slug), values[cell.name])
        for cell in sheet.cells
    }
    shown = sheets.snapshot(scene.session, sheet)
    columns: dict[str, Any] = {name: shown.values[name] for name in shown.labels}
    sheets.post_sheet(
        scene.by(scene.gm),
        scene.session,
        version=sheet.version,
        cells=cells,
        **columns,
    )


def top_up(scene: Scene) -> None:
    """A visitor can always try a spend, whoever they sign in as."""
    held, points = Holdings(scene.players.values()), scene.currency(PLAYER_POINTS)
    for name, player in scene.players.items():
        if (missing := ALWAYS_HOLDS - held.of(player, points.pk)) > 0:
            _award(scene, name, missing, "For the session notes")


def _award(scene: Scene, name: str, amount: int, note: str) -> None:
    points = scene.currency(PLAYER_POINTS)
    awards.give_award(scene.by(scene.gm), [scene.players[name]], points, amount=amount, note=note)
