from campaigns.actions import awards
from campaigns.demo.characters import named
from campaigns.demo.scene import Scene
from campaigns.models import Holder, Part
from campaigns.models.stories import Ending
from campaigns.systems.stories.actions import chapters, stories
from campaigns.systems.stories.queries.stories import sheet_for
from rules.currency import FORTUNE
from rules.fortune import StorySize

ABBEY, FAIR = "The Drowned Abbey", "The Goblin Fair"
FROM_PAPER = {"Mara": 17, "Jun": 9, "Priya": 21, "Tomas": 15, "Zoë": 6}


def play(scene: Scene) -> None:
    if scene.night in NIGHTS and scene.currency(FORTUNE).is_used_in(scene.campaign):
        NIGHTS[scene.night](scene)


def _open_the_abbey(scene: Scene) -> None:
    amounts: dict[Holder, int] = {scene.players[name]: n for name, n in FROM_PAPER.items()}
    awards.set_opening_balances(scene.by(scene.gm), scene.currency(FORTUNE), amounts)
    stories.open_story(
        scene.by(scene.gm),
        title=ABBEY,
        guide=scene.players["Priya"],
        thread="https://forum.example.org/t/the-drowned-abbey",
        cast=[named(scene, name) for name in ("Ysolde", "Brother Ash", "Old Wick")],
    )


def _close_a_chapter(scene: Scene) -> None:
    chapter = scene.campaign.chapters.get(story__title=ABBEY)
    sheet = sheet_for(chapter)
    extras = {("Mara", "adversity"), ("Priya", "entertaining")}
    cells = {
        cell.name: StorySize.USUAL.value if cell.reason.routine else 1
        for cell in sheet.cells
        if cell.reason.routine or (cell.row.player.name, cell.reason.slug) in extras
    }
    ask = scene.by(scene.players["Priya"])
    chapters.post_awards(ask, chapter, version=sheet.version, cells=cells, ending=Ending.CHAPTER)


def _open_the_fair(scene: Scene) -> None:
    jun = scene.players["Jun"]
    cast = [named(scene, name) for name in ("Kestrel", "Bramble")]
    stories.open_story(scene.by(jun), title=FAIR, guide=jun, cast=cast)
    abbey = scene.campaign.stories.get(title=ABBEY)
    stories.join(scene.by(abbey.guide), abbey, cast=[named(scene, "Bramble")])


def part_of(scene: Scene, name: str) -> Part:
    return scene.campaign.parts.get(story__title=ABBEY, character__name=name)


NIGHTS = {1: _open_the_abbey, 4: _close_a_chapter, 5: _open_the_fair}
