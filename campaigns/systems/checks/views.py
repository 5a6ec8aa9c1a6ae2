from functools import partial
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect

from campaigns.actions import access
from campaigns.forms.base import ActionForm
from campaigns.forms.portions import TURN_TO
from campaigns.ledger.recording import Action, Receipt
from campaigns.models import Character, Session, SpendOption, Trait
from campaigns.queries.characters import active_character, party, sheet_of, sheets_of
from campaigns.queries.seating import everyone_played
from campaigns.site.heavy.sending import send_to_lane
from campaigns.systems.checks import actions
from campaigns.systems.checks.forms import BatchForm, BonusForm, RolledOnForm, SeveralChecksForm
from campaigns.views.page import Page, seated
from campaigns.views.submission import Submission

FEW_TALLIES = 500


@seated
def natural_20(page: Page) -> HttpResponse:
    """Asks who rolled it, unless it can only be the viewer's own character."""
    viewer = page.viewer
    if viewer.runs_tonight:
        characters = party(page.campaign, viewer.session)
    elif own := active_character(page.player):
        return redirect(page.url("check", own.pk))
    else:
        characters = []
    context = {"title": "Who rolled a natural 20?", "characters": characters}
    return Submission(page, ActionForm(), "checks/who.html", context).show()


@seated
def check(page: Page, character: UUID) -> HttpResponse:
    found = page.find(Character, character)
    return _roll(page, actions.record_checks, found, title=f"{found}'s natural 20")


@seated
def redeem(page: Page, option: UUID, holder: UUID) -> HttpResponse:
    banked, owner = page.find(SpendOption, option), page.holder(holder)
    access.acts_for(page.ask, owner)
    character = owner if isinstance(owner, Character) else active_character(owner)
    if character is None:
        return redirect(page.url("redeem", option, holder))
    title = f"A banked 20 for {character}"
    return _roll(
        page, actions.redeem_20, owner, banked, character, title=title, banked=banked, holder=owner
    )


@seated
def several(page: Page, trait: UUID) -> HttpResponse:
    found = page.find(Trait, trait, "character")
    return page.submit(
        actions.record_checks,
        found.character,
        form=SeveralChecksForm(page.data, found),
        title=f"Checks on {found}",
        button="Add the checks",
    )


@seated
def choose_bonus(page: Page, trait: UUID) -> HttpResponse:
    weapon, form = page.find(Trait, trait, "character"), BonusForm(page.data)
    return page.submit(actions.choose_bonus, weapon, form=form, title=f"Ten checks on {weapon}")


@seated
def batch(page: Page, session: UUID | None = None) -> HttpResponse:
    night = page.find(Session, session) if session else None
    actions.record_batch.authorise(page.ask, night)
    is_turning = TURN_TO in page.request.POST
    is_long = not is_turning and sum(map(bool, page.request.POST.values())) > FEW_TALLIES
    if is_long and (later := send_to_lane(page.request, "Adding the checks")):
        return later
    context: dict[str, Any] = {
        "form": BatchForm(page.data, sheets_of(_rolled_at(page, night))),
        "title": f"Checks from {night}" if night else "Checks for the party",
        "button": "Add the checks",
    }
    if is_turning:
        return Submission(page, context["form"], "checks/batch.html", context).show()
    return page.submit(actions.record_batch, night, template="checks/batch.html", **context)


def _rolled_at(page: Page, night: Session | None) -> list[Character]:
    """Whoever was played that night, even if they did not live through it."""
    if night is None:
        return party(page.campaign, None)
    return everyone_played(night)


def _roll(page: Page, action: Action[...], *args: Any, title: str, **context: Any) -> HttpResponse:
    """The last of `args` is the character who rolled."""
    sheet = sheet_of(args[-1])
    return page.submit(
        action,
        *args,
        form=RolledOnForm(page.data, sheet),
        template="checks/rolled_on.html",
        title=title,
        button="Add its first check",
        then=partial(_to_the_critical, page),
        sheet=sheet,
        **context,
    )


def _to_the_critical(page: Page, receipt: Receipt) -> str | None:
    (event,) = receipt.events
    is_attack = page.find(Trait, event.details["trait"]).is_weapon
    return page.url("critical", event.pk) if is_attack and page.viewer.uses["combat"] else None
