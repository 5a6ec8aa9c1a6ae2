from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.actions import traits as actions
from campaigns.forms.history import PagingForm
from campaigns.forms.traits import StartsForm, form_for
from campaigns.models import Character, Trait
from campaigns.queries import history
from campaigns.queries.characters import rating_of, sheet_of
from campaigns.queries.traits import events_of
from campaigns.views.page import Page, seated

Kind = Trait.Kind


@seated
def explain(page: Page, trait: UUID) -> HttpResponse:
    found = page.find(Trait, trait, "character__player")
    before = PagingForm(page.request.GET).chosen("before")
    return page.render(
        "characters/trait.html",
        rating=rating_of(found),
        trait=found,
        character=found.character,
        history=history.page(events_of(found, page.player), before),
    )


@seated
def add(page: Page, character: UUID, kind: str) -> HttpResponse:
    if kind not in Kind.values:
        raise Http404
    found = page.find(Character, character)
    return page.submit(
        actions.add_trait,
        found,
        kind,
        form=form_for(kind)(page.data),
        template="characters/trait_form.html",
        title=f"A new {'Gift' if kind == Kind.GIFT else kind} for {found}",
        button="Add",
    )


@seated
def edit(page: Page, trait: UUID) -> HttpResponse:
    found = page.find(Trait, trait, "character")
    return page.submit(
        actions.edit_trait,
        found,
        form=form_for(found.kind)(page.data, initial=vars(found)),
        template="characters/trait_form.html",
        title=f"Edit {found}",
        intro="Leave out what checks have earned: that is added." if found.is_weapon else "",
    )


@seated
def set_starts(page: Page, character: UUID) -> HttpResponse:
    found = page.find(Character, character)
    ratings = sheet_of(found).of_kind(Kind.STAT, Kind.SAVE, Kind.AC, Kind.INITIATIVE, Kind.SKILL)
    return page.submit(
        actions.set_starts,
        found,
        form=StartsForm(page.data, [rating.trait for rating in ratings]),
        template="characters/starts.html",
        title=f"{found}'s numbers",
        intro="Checks and purchases are added on top of these. Raise them at a new level.",
    )


@seated
def remove(page: Page, trait: UUID) -> HttpResponse:
    found = page.find(Trait, trait, "character")
    return page.submit(
        actions.remove_trait,
        found,
        title=f"Remove {found}",
        button="Remove",
        then=page.url("character", found.character_id),
    )
