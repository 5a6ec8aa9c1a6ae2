from uuid import UUID

from django.http import HttpResponse

from campaigns.models import Character
from campaigns.systems.combat.actions import hero_saves
from campaigns.systems.combat.forms.initiative import D20Form
from campaigns.systems.combat.queries.hero_saves import modifier_for_save
from campaigns.views.page import Page, seated
from rules.combat import HERO_SAVE_TARGET
from rules.dice import D20
from rules.errors import Refusal
from rules.words import signed


@seated
def hero_save(page: Page, character: UUID) -> HttpResponse:
    hero = page.find(Character, character)
    try:
        odds, obstacle = _odds(modifier_for_save(page.campaign, hero, page.viewer.session)), ""
    except Refusal as refusal:
        odds, obstacle = "", str(refusal)
    return page.submit(
        hero_saves.roll_hero_save,
        hero,
        form=D20Form(page.data),
        title=f"{hero}'s hero save",
        template="form_or_nobody.html",
        intro=odds,
        nobody=obstacle,
        button="Try the save",
    )


@seated
def restore_hero_save(page: Page, character: UUID) -> HttpResponse:
    hero = page.find(Character, character)
    return page.submit(
        hero_saves.restore_hero_save, hero, title=f"{hero}'s hero save", button="Restore it"
    )


def _odds(modifier: int) -> str:
    least = HERO_SAVE_TARGET - modifier
    if least > D20.sides:
        needs = "no roll can make it"
    else:
        needs = f"it takes {least} or more on the die" if least > 1 else "any roll makes it"
    return f"The save needs {HERO_SAVE_TARGET}. With {signed(modifier)} for Charisma, {needs}."
