from uuid import UUID

from django.http import HttpResponse

from campaigns.models import Character
from campaigns.systems.combat.actions import hero_saves
from campaigns.systems.combat.forms.initiative import D20Form, FirstSaveForm
from campaigns.systems.combat.queries.hero_saves import NoCharisma, modifier_for_save
from campaigns.views.page import Page, seated
from rules.combat import HERO_SAVE_TARGET
from rules.dice import D20
from rules.errors import Refusal
from rules.words import signed


@seated
def hero_save(page: Page, character: UUID) -> HttpResponse:
    hero = page.find(Character, character)
    form, odds, obstacle = D20Form(page.data), "", ""
    try:
        odds = _odds(modifier_for_save(page.campaign, hero, page.viewer.session))
    except NoCharisma:
        form, odds = FirstSaveForm(page.data), f"The save needs {HERO_SAVE_TARGET}."
    except Refusal as refusal:
        obstacle = str(refusal)
    if "charisma" in page.request.POST:
        # A resent form must mean the same, though its first copy has written the score in.
        form = FirstSaveForm(page.data)
    return page.submit(
        hero_saves.roll_hero_save,
        hero,
        form=form,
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
