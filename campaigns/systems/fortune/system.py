from campaigns.registry.game_system import GameSystem, Need, SpendEffect, WhileOff
from campaigns.systems.fortune import api, demo, urls
from campaigns.systems.fortune.actions import effects
from campaigns.systems.fortune.forms.effects import ProvidenceForm, RollBonusForm
from rules.currency import Effect
from rules.systems import System

SYSTEM = GameSystem(
    switch=System.FORTUNE,
    builds_on=["stories", "confidence"],
    needs=[Need.STORIES, Need.CHARACTERS],
    effects=[
        SpendEffect(Effect.ROLL_BONUS, effects.roll_bonus, RollBonusForm, while_off=WhileOff.WORKS),
        SpendEffect(
            Effect.PROVIDENCE, effects.providence, ProvidenceForm, while_off=WhileOff.UNLISTED
        ),
    ],
    routes=urls.routes,
    api=[api.router],
    demo=demo.play,
)
