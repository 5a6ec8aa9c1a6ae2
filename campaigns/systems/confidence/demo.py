from campaigns.demo.scene import Scene
from campaigns.systems.confidence import actions as confidence
from campaigns.systems.stories.demo import part_of
from rules.confidence import Rest


def play(scene: Scene) -> None:
    if scene.night == 7:
        _wade_the_crypt(scene)


def _wade_the_crypt(scene: Scene) -> None:
    ysolde, wick = part_of(scene, "Ysolde"), part_of(scene, "Old Wick")
    for part, roll in ((ysolde, "Swim"), (ysolde, "Awareness"), (wick, "Concentration")):
        confidence.spend_confidence(scene.by(part.character.player), part, points=1, roll=roll)
    guide = ysolde.story.guide
    confidence.rest(scene.by(guide), ysolde.story, length=Rest.NIGHT, parts=[ysolde])
    confidence.tire(scene.by(guide), wick)
