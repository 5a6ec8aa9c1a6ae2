from uuid import UUID

from django.http import Http404, HttpResponse, HttpResponseRedirect

from campaigns.models import Character, Event
from campaigns.systems.combat.actions import blows
from campaigns.systems.combat.forms import blows as forms
from campaigns.systems.combat.queries.blows import BLOWS, blow_of, critical_after
from campaigns.views.page import Page, seated
from campaigns.views.submission import Then
from rules.systems import System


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
        template="combat/well_placed.html",
        intro="The roll with its bonuses fell in the weapon's threat range.",
        hero=hero,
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
def hit_check(page: Page) -> HttpResponse:
    return page.render("combat/hit_check.html", form=forms.HitForm(page.request.GET or None))


def _to_the_blow(page: Page) -> Then:
    return lambda receipt: page.url("blow", receipt.made)
