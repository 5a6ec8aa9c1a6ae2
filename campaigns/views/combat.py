from uuid import UUID

from django.http import Http404, HttpResponse, HttpResponseRedirect

from campaigns.actions import blows, hero_saves, initiative
from campaigns.forms import combat as forms
from campaigns.forms.initiative import ThrowsForm
from campaigns.models import Character, Event
from campaigns.queries.blows import BLOWS, blow_of, critical_after
from campaigns.queries.hero_saves import modifier_for_save
from campaigns.queries.initiative import current_round, fighters, usual_attacks
from campaigns.views.page import Page, seated
from campaigns.views.submission import Then
from rules.combat import HERO_SAVE_TARGET
from rules.dice import D20
from rules.errors import Refusal
from rules.systems import System
from rules.words import signed


@seated
def critical(page: Page, event: UUID) -> HttpResponse:
    natural_20 = page.find(Event, event, "character")
    if page.data is None and (rolled := critical_after(natural_20)):
        return HttpResponseRedirect(page.url("blow", rolled.pk))
    return page.submit(
        blows.follow_natural_20,
        natural_20,
        form=forms.PercentileForm(page.data),
        title="A critical",
        intro=f"{natural_20}: the check is recorded. The d% says where the blow lands.",
        button="Go on",
        then=_to_the_blow(page),
    )


@seated
def other_critical(page: Page, character: UUID) -> HttpResponse:
    hero = page.find(Character, character)
    form = forms.CriticalForm(page.data, hero, earns_checks=page.campaign.uses(System.CHECKS))
    return page.submit(
        blows.strike_critical,
        hero,
        form=form,
        title=f"{hero}'s critical",
        button="Go on",
        then=_to_the_blow(page),
    )


@seated
def well_placed(page: Page, character: UUID) -> HttpResponse:
    hero = page.find(Character, character)
    form = forms.WellPlacedForm(page.data, hero)
    return page.submit(
        blows.place_blow,
        hero,
        form=form,
        title="A well-placed blow",
        template="form_or_nobody.html",
        intro="The roll with its bonuses fell in the weapon's threat range.",
        nobody="" if form.weapons else f"{hero} has no weapon yet. Add one to the sheet first.",
        button="Go on",
        then=_to_the_blow(page),
    )


@seated
def blow(page: Page, event: UUID) -> HttpResponse:
    struck = page.find(Event, event, "character")
    if struck.action not in BLOWS:
        raise Http404
    so_far = blow_of(struck)
    return page.submit(
        blows.roll_damage,
        struck,
        form=forms.DamageForm(page.data, so_far),
        title=struck.label,
        button="Roll again" if so_far.damage else "Add it up",
        template="combat/blow.html",
        then=page.request.path,
        blow=so_far,
    )


@seated
def roll_initiative(page: Page, character: UUID) -> HttpResponse:
    hero = page.find(Character, character)
    form = forms.InitiativeForm(page.data, initial={"attacks": usual_attacks(hero.pk)})
    return page.submit(
        initiative.roll_initiative,
        hero,
        form=form,
        title=f"{hero}'s initiative",
        button="Join the countdown",
    )


@seated
def roll_for_several(page: Page) -> HttpResponse:
    session = page.viewer.session
    now = current_round(session) if session else None
    form = ThrowsForm(page.data, now, fighters(session, now) if session and now else [])
    nobody = "Everyone has rolled for this round." if now else str(initiative.NoCombat())
    return page.submit(
        initiative.roll_for_several,
        form=form,
        template="combat/throws.html",
        title=f"Initiative for round {now.number}" if now else "Initiative",
        intro="Type what each d20 shows. Anyone left blank can still roll for themselves.",
        button="Add to the countdown",
        said=form.outcome(),
        nobody="" if form.waiting else nobody,
    )


@seated
def roll_for_npc(page: Page) -> HttpResponse:
    form = forms.NpcForm(page.data, initial=page.request.GET.dict())
    return page.submit(
        initiative.roll_for_npc,
        form=form,
        template="combat/npc.html",
        title="An NPC's initiative",
        button="Join the countdown",
    )


@seated
def roll_for_npcs(page: Page) -> HttpResponse:
    return page.submit(initiative.roll_for_npcs, title="Roll for the NPCs", button="Roll")


@seated
def drop_npc(page: Page) -> HttpResponse:
    return page.submit(
        initiative.drop_npc, form=forms.DropForm(page.data), title="Out of the fight"
    )


@seated
def next_round(page: Page) -> HttpResponse:
    return page.submit(initiative.next_round, form=forms.RoundForm(page.data), title="Next round")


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
        form=forms.D20Form(page.data),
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


@seated
def hit_check(page: Page) -> HttpResponse:
    return page.render("combat/hit_check.html", form=forms.HitForm(page.request.GET or None))


def _odds(modifier: int) -> str:
    least = HERO_SAVE_TARGET - modifier
    if least > D20.sides:
        needs = "no roll can make it"
    else:
        needs = f"it takes {least} or more on the die" if least > 1 else "any roll makes it"
    return f"The save needs {HERO_SAVE_TARGET}. With {signed(modifier)} for Charisma, {needs}."


def _to_the_blow(page: Page) -> Then:
    return lambda receipt: page.url("blow", receipt.made)
