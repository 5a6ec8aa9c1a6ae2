from uuid import UUID

from django.http import HttpResponse

from campaigns.models import Character
from campaigns.systems.combat.actions import initiative
from campaigns.systems.combat.forms.initiative import (
    DropForm,
    InitiativeForm,
    NpcForm,
    RoundForm,
    ThrowsForm,
)
from campaigns.systems.combat.queries.initiative import current_round, fighters, usual_attacks
from campaigns.views.page import Page, seated


@seated
def roll_initiative(page: Page, character: UUID) -> HttpResponse:
    hero = page.find(Character, character)
    form = InitiativeForm(page.data, initial={"attacks": usual_attacks(hero.pk)})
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
    form = NpcForm(page.data, initial=page.request.GET.dict())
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
    return page.submit(initiative.drop_npc, form=DropForm(page.data), title="Out of the fight")


@seated
def next_round(page: Page) -> HttpResponse:
    return page.submit(initiative.next_round, form=RoundForm(page.data), title="Next round")
