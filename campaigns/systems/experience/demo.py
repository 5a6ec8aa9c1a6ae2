from campaigns.actions import awards
from campaigns.demo.characters import named
from campaigns.demo.scene import Scene
from campaigns.models import Holder
from rules.currency import EXPERIENCE

EXP_FROM_PAPER = {
    "Ysolde": 6550,
    "Brother Ash": 4900,
    "Kestrel": 6100,
    "Old Wick": 5500,
    "Bramble": 2800,
}


MARKS = {3: ("Kestrel", "circled-check"), 4: ("Old Wick", "notch"), 6: ("Ysolde", "circled-check")}


def play(scene: Scene) -> None:
    if scene.night == 1:
        totals: dict[Holder, int] = {named(scene, name): n for name, n in EXP_FROM_PAPER.items()}
        awards.set_opening_balances(scene.by(scene.gm), scene.currency(EXPERIENCE), totals)
    _mark(scene, "check", *EXP_FROM_PAPER)
    if scene.night in MARKS:
        name, mark = MARKS[scene.night]
        _mark(scene, mark, name)


def _mark(scene: Scene, slug: str, *names: str) -> None:
    exp = scene.currency(EXPERIENCE)
    holders: list[Holder] = [*scene.campaign.characters.filter(name__in=names)]
    awards.give_award(scene.by(scene.gm), holders, exp, reason=exp.reasons.get(slug=slug))
