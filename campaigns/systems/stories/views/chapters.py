from uuid import UUID

from django.http import HttpResponse

from campaigns.models import Chapter, Proposal
from campaigns.systems.stories.actions import chapters
from campaigns.systems.stories.forms.chapters import ChapterSheetForm, CloseForm
from campaigns.systems.stories.queries.stories import waiting_awards
from campaigns.views.page import Page, seated
from campaigns.views.sheets import send_to_lane_if_well_paid, submit_sheet
from rules.fortune import StorySize

SIZES = {size.label.lower(): size for size in StorySize}


@seated
def close(page: Page, chapter: UUID) -> HttpResponse:
    closing = page.find(Chapter, chapter, "story")
    return page.submit(
        chapters.close_chapter,
        closing,
        form=CloseForm(page.data),
        title=f"Close chapter {closing.number}",
        button="Close it",
    )


@seated
def awards(page: Page, chapter: UUID) -> HttpResponse:
    paid = page.find(Chapter, chapter, "story__guide")
    if later := send_to_lane_if_well_paid(page, chapters.post_awards, paid):
        return later
    size = SIZES.get(page.request.GET.get("size", ""))
    needs_approval = not (page.viewer.is_gm or paid.story.guide_is_appointed)
    return submit_sheet(
        page,
        chapters.post_awards,
        paid,
        ChapterSheetForm(page.data, paid, size),
        title=f"Awards for chapter {paid.number}",
        template="stories/awards.html",
        then=page.url("story", paid.story_id),
        said="Saved. Any new awards wait for a GM." if needs_approval else "The awards are saved.",
        chapter=paid,
        waiting=waiting_awards(paid),
        sizes=SIZES,
        needs_approval=needs_approval,
    )


@seated
def approve(page: Page, proposal: UUID) -> HttpResponse:
    asked = page.find(Proposal, proposal)
    return page.submit(
        chapters.approve_awards,
        asked,
        title=asked.label,
        button="Approve",
        said="The awards are approved and paid.",
    )
