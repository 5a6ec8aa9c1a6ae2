from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse

from campaigns.forms.history import PagingForm
from campaigns.models import Part, Proposal, Story
from campaigns.queries import history, purses, recaps
from campaigns.systems.stories.actions import chapters, stories
from campaigns.systems.stories.forms.stories import DetailsForm, GuideForm, JoinForm, OpenStoryForm
from campaigns.systems.stories.queries import stories as queries
from campaigns.systems.stories.queries.parts import with_balances
from campaigns.views.page import Page, seated
from rules.currency import AwardedAt

ENDED_PER_PAGE = 20


@seated
def index(page: Page) -> HttpResponse:
    told = page.campaign.stories
    ended = Paginator(queries.with_casts(told.ended()), ENDED_PER_PAGE)
    return page.render(
        "stories/index.html",
        running=queries.with_casts(told.running()),
        ended=ended.get_page(page.request.GET.get("page")),
    )


@seated
def story(page: Page, story: UUID) -> HttpResponse:
    shown, viewer = page.find(Story, story, "guide"), page.viewer
    told = list(queries.chapters(shown))
    ids = [chapter.pk for chapter in told]
    last_paid = next((chapter for chapter in told if vars(chapter)["paid"]), None)
    events = history.visible(page.campaign, page.player).filter(chapter__story=shown)
    cast = with_balances(shown.parts.in_cast().select_related("character__player"))
    own = [part for part in cast if part.character.player_id == page.player.pk]
    waiting = [proposal for proposal in viewer.waiting if proposal.chapter_id in ids]
    held = [] if shown.closed_at else purses.purses(viewer, [page.player], [])
    earned_here = [purse for purse in held if purse.currency.awarded_at == AwardedAt.STORY]
    return page.render(
        "stories/story.html",
        story=shown,
        runs=shown.is_run_by(page.player),
        chapters=told,
        last_paid=last_paid,
        earned=recaps.totals(last_paid) if last_paid else {},
        pays=any(each.awarded_at == AwardedAt.STORY for each in viewer.currencies),
        cast=cast,
        own_part=own[0] if len(own) == 1 else None,
        is_watching=not own,
        waiting=waiting,
        awaited={each.chapter_id for each in waiting if each.kind == Proposal.Kind.AWARDS},
        purses=[purse for purse in earned_here if own or _can_be_offered(purse)],
        history=history.page(events, PagingForm(page.request.GET).chosen("before")),
    )


def _can_be_offered(purse: purses.Purse) -> bool:
    """Whoever has no character in a story can spend in it only by an offer."""
    return purse.currency.assistance and purse.has_points


@seated
def open_story(page: Page) -> HttpResponse:
    approval = "A GM approves a story's awards, unless a GM appoints its Storyguide."
    return page.submit(
        stories.open_story,
        form=OpenStoryForm(page.data, page.player),
        title="Open a story",
        intro="" if page.viewer.is_gm else approval,
        button="Open it",
        template="stories/open.html",
        then=lambda receipt: page.url("story", receipt.made),
    )


@seated
def edit(page: Page, story: UUID) -> HttpResponse:
    edited = page.find(Story, story)
    form = DetailsForm(page.data, initial={"title": edited.title, "thread": edited.thread})
    return page.submit(stories.edit_story, edited, form=form, title="Title and link")


@seated
def guide(page: Page, story: UUID) -> HttpResponse:
    guided = page.find(Story, story)
    appoints = "A Storyguide whom you appoint posts awards without approval, their own included."
    hands_over = "A GM approves the new Storyguide's awards. You cannot take this back yourself."
    return page.submit(
        stories.name_guide,
        guided,
        form=GuideForm(page.data, guided),
        title=f"Who guides {guided}?",
        intro=appoints if page.viewer.is_gm else hands_over,
        button="Appoint" if page.viewer.is_gm else "Hand over",
    )


@seated
def join(page: Page, story: UUID) -> HttpResponse:
    joined = page.find(Story, story)
    form = JoinForm(page.data, page.campaign, joined)
    nobody = "There is no character left to add. Players make theirs on their own page."
    return page.submit(
        stories.join,
        joined,
        form=form,
        title=f"Add to {joined}",
        button="Add",
        template="form_or_nobody.html",
        nobody="" if form.takers else nobody,
    )


@seated
def leave(page: Page, part: UUID) -> HttpResponse:
    leaving = page.find(Part, part, "story", "character")
    return page.submit(
        stories.leave, leaving, title=f"{leaving.character} leaves", button="Leave the story"
    )


@seated
def resume(page: Page, story: UUID) -> HttpResponse:
    ended = page.find(Story, story)
    return page.submit(chapters.resume_story, ended, title=ended.title, button="Take it up again")
