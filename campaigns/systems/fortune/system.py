from campaigns.registry.game_system import GameSystem, Need, SpendEffect, WhileOff
from campaigns.systems.fortune import api, archive, demo, panels, urls
from campaigns.systems.fortune.actions import effects
from campaigns.systems.fortune.forms.effects import ProvidenceForm, RollBonusForm
from campaigns.systems.fortune.queries.spends import picked_beneficiary
from rules.currency import Effect
from rules.systems import System

SYSTEM = GameSystem(
    switch=System.FORTUNE,
    builds_on=["stories", "confidence"],
    needs=[Need.STORIES, Need.CHARACTERS],
    archive_checks=[archive.check_help],
    effects=[
        SpendEffect(
            Effect.ROLL_BONUS,
            effects.roll_bonus,
            RollBonusForm,
            while_off=WhileOff.WORKS,
            picks=picked_beneficiary,
        ),
        SpendEffect(
            Effect.PROVIDENCE,
            effects.providence,
            ProvidenceForm,
            while_off=WhileOff.UNLISTED,
            picks=picked_beneficiary,
        ),
    ],
    panels=panels.PANELS,
    routes=urls.routes,
    api=[api.router],
    demo=demo.play,
)
