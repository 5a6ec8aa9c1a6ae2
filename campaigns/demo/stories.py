from campaigns.actions import awards, chapters, confidence, offers, pledges, spending, stories
from campaigns.demo.characters import named
from campaigns.demo.scene import Scene
from campaigns.models import Holder, Part
from campaigns.models.stories import Ending
from campaigns.queries.stories import sheet_for
from rules.confidence import Rest
from rules.currency import FORTUNE
from rules.fortune import StorySize

ABBEY, FAIR = "The Drowned Abbey", "The Goblin Fair"
FROM_PAPER = {"Mara": 17, "Jun": 9, "Priya": 21, "Tomas": 15, "Zoë": 6}


def play(scene: Scene) -> None:
    if scene.night in NIGHTS:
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


def _force_the_sluice(scene: Scene) -> None:
    _spend(scene, "Ysolde", "dramatic-bonus", points=3, words="forcing the sluice gate")
    _spend(scene, "Old Wick", "minor-providence", benefit="injury", words="Scalded hand")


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


def _save_bramble(scene: Scene) -> None:
    zoe, choices = scene.players["Zoë"], {"for": str(_part(scene, "Bramble").pk)}
    receipt = pledges.ask_for_help(
        scene.by(zoe),
        zoe,
        scene.option("major-providence"),
        choices=choices | {"benefit": "survive"},
    )
    call = scene.campaign.proposals.get(pk=receipt.made)
    for name, points in (("Priya", 6), ("Jun", 4)):
        pledger = scene.players[name]
        pledges.pledge(scene.by(pledger), pledger, call, points=points)


def _wade_the_crypt(scene: Scene) -> None:
    ysolde, wick = _part(scene, "Ysolde"), _part(scene, "Old Wick")
    for part, roll in ((ysolde, "Swim"), (ysolde, "Awareness"), (wick, "Concentration")):
        confidence.spend_confidence(scene.by(part.character.player), part, points=1, roll=roll)
    guide = ysolde.story.guide
    confidence.rest(scene.by(guide), ysolde.story, length=Rest.NIGHT, parts=[ysolde])
    confidence.tire(scene.by(guide), wick)


def _offer_help(scene: Scene) -> None:
    tomas, bonus = scene.players["Tomas"], scene.option("dramatic-bonus")
    offers.offer(scene.by(tomas), tomas, to=_part(scene, "Ysolde"), points=3, option=bonus)


def _part(scene: Scene, name: str) -> Part:
    return scene.campaign.parts.get(story__title=ABBEY, character__name=name)


def _spend(scene: Scene, name: str, slug: str, points: int | None = None, **choices: str) -> None:
    part = _part(scene, name)
    player, option = part.character.player, scene.option(slug)
    choices["for"] = str(part.pk)
    spending.spend(scene.by(player), player, option, points=points, choices=choices)


NIGHTS = {
    1: _open_the_abbey,
    2: _force_the_sluice,
    4: _close_a_chapter,
    5: _open_the_fair,
    6: _save_bramble,
    7: _wade_the_crypt,
    8: _offer_help,
}
