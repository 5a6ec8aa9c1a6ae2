from campaigns.actions import spending
from campaigns.demo.scene import Scene
from campaigns.systems.fortune.actions import offers, pledges
from campaigns.systems.stories.demo import part_of


def play(scene: Scene) -> None:
    if scene.night in NIGHTS:
        NIGHTS[scene.night](scene)


def _force_the_sluice(scene: Scene) -> None:
    _spend(scene, "Ysolde", "dramatic-bonus", points=3, words="forcing the sluice gate")
    _spend(scene, "Old Wick", "minor-providence", benefit="injury", words="Scalded hand")


def _save_bramble(scene: Scene) -> None:
    zoe, choices = scene.players["Zoë"], {"for": str(part_of(scene, "Bramble").pk)}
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


def _offer_help(scene: Scene) -> None:
    tomas, bonus = scene.players["Tomas"], scene.option("dramatic-bonus")
    offers.offer(scene.by(tomas), tomas, to=part_of(scene, "Ysolde"), points=3, option=bonus)


def _spend(scene: Scene, name: str, slug: str, points: int | None = None, **choices: str) -> None:
    part = part_of(scene, name)
    player, option = part.character.player, scene.option(slug)
    choices["for"] = str(part.pk)
    spending.spend(scene.by(player), player, option, points=points, choices=choices)


NIGHTS = {2: _force_the_sluice, 6: _save_bramble, 8: _offer_help}
