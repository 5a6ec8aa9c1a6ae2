from uuid import UUID

from django.http import HttpResponse

from campaigns.models import Character, Part, Story
from campaigns.systems.confidence import actions
from campaigns.systems.confidence.forms import RestForm, ScoreForm, SpendConfidenceForm
from campaigns.systems.confidence.queries import standings
from campaigns.views.page import Page, seated


@seated
def score(page: Page, character: UUID) -> HttpResponse:
    whose = page.find(Character, character)
    form = ScoreForm(page.data, initial={"score": whose.confidence_score})
    return page.submit(actions.set_score, whose, form=form, title=f"{whose}'s Confidence")


@seated
def spend(page: Page, part: UUID) -> HttpResponse:
    spender = page.find(Part, part, "story", "character")
    (standing,) = standings(Part.objects.filter(pk=part))
    return page.submit(
        actions.spend_confidence,
        spender,
        form=SpendConfidenceForm(page.data, standing),
        title=f"{spender.character}'s Confidence",
        intro=f"{standing.held} of {standing.allotment} left in {spender.story}.",
        button="Spend",
    )


@seated
def tire(page: Page, part: UUID) -> HttpResponse:
    tiring = page.find(Part, part, "story", "character")
    return page.submit(actions.tire, tiring, title=str(tiring), button="Take a Fatigue level")


@seated
def rest(page: Page, story: UUID) -> HttpResponse:
    """For the whole party, or with `?part=` for one of them."""
    resting = page.find(Story, story)
    cast = standings(resting.parts.in_cast())
    return page.submit(
        actions.rest,
        resting,
        form=RestForm(page.data, page.campaign.rulings, cast, page.request.GET.get("part")),
        title="Rest",
        intro="A night restores one Fatigue level or one Confidence. A day and night, one of each.",
        button="Rest",
    )
