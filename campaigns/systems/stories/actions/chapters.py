"""Closing a chapter or a whole story, and paying those who took part."""

from collections.abc import Iterator

from django.dispatch import Signal

from campaigns.actions import access, awards, proposals, sheet_previews, sheets
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import SHEET_LINE
from campaigns.ledger.recording import action
from campaigns.models import Chapter, Event, Proposal, Story
from campaigns.models.stories import Ending
from campaigns.queries.sheets import Cells, Sheet
from campaigns.queries.snapshots import Snapshot
from campaigns.systems.stories.actions import stories
from campaigns.systems.stories.events import CHAPTER_CLOSE, STORY_RESUME
from campaigns.systems.stories.queries import awards as story_awards
from campaigns.systems.stories.queries.stories import sheet_for, totals, waiting_awards
from rules import fortune
from rules.errors import BadInput, Refusal
from rules.systems import System

# Sent with `books`, `event` and `story` as a later chapter begins, for rooms that build on this.
page_turned = Signal()


class StaleAwards(Refusal):
    code = "stale_awards"

    def __init__(self, chapter: Chapter) -> None:
        super().__init__(
            f"{chapter} has changed since these awards were sent. Open its sheet to post them."
        )


@action(stories.guides, name="close_chapter")
def close_chapter(books: Books, chapter: Chapter, *, ending: Ending) -> None:
    _close(books, chapter, ending)


@action(access.runs_story, name="resume_story")
def resume_story(books: Books, story: Story) -> None:
    """It goes on in a new chapter, so what has been paid stays paid."""
    if not story.closed_at:
        raise AlreadyDone(f"{story} is still running.")
    stories.require_room(books)
    draft = books.record(STORY_RESUME, f"Took up {story} again")
    draft.change(story, closed_at=None)
    draft.event.chapter = _turn_the_page(books, draft, story)


@action(stories.guides, name="post_awards")
def post_awards(
    books: Books,
    chapter: Chapter,
    *,
    version: str,
    cells: Cells,
    ending: Ending | None = None,
    shown: Snapshot | None = None,
) -> None:
    """With an `ending` it closes the chapter too. Posting again amends by the difference.

    Given what a page has `shown`, a sheet that has changed since is asked about, not refused.
    """
    sheet = sheet_for(chapter)
    if shown:
        now = story_awards.snapshot(chapter, sheet)
        cells = sheets.confirm_changes(books, sheet, shown, now, cells)
        ending = None if chapter.closed_at else ending
    else:
        sheets.check_current(sheet, version, cells)
    closing = _close(books, chapter, ending) if ending else _closing(chapter)
    if closing is None:
        raise BadInput("Awards are paid when a chapter closes. Say whether the story goes on.")
    pays = books.ask.is_gm or chapter.story.guide_is_appointed
    earlier = waiting_awards(chapter)
    if earlier and _asks_for(earlier, sheet, cells):
        # Reviewed and left as it was: that is a yes, or from its guide the same request again.
        if pays:
            proposals.resolve(books, earlier, Proposal.Status.ACCEPTED)
            _pay(books, sheet, cells, closing)
        return
    if warnings := " ".join(_large_awards(sheet, cells)):
        books.confirm(awards.Unusual(warnings))
    if earlier:
        proposals.turn_down(books, earlier, Proposal.Status.CANCELLED, "A newer sheet replaced it")
    if pays:
        _pay(books, sheet, cells, closing)
    elif any(cells.get(cell.name, 0) != cell.posted_value for cell in sheet.cells):
        _ask_a_gm(books, chapter, sheet, cells)


@action(proposals.accepts(Proposal.Kind.AWARDS), name="approve_awards")
def approve_awards(books: Books, proposal: Proposal) -> None:
    proposals.resolve(books, proposal, Proposal.Status.ACCEPTED)
    chapter = books.campaign.chapters.get(proposals=proposal)
    sheet, closing = sheet_for(chapter), _closing(chapter)
    if closing is None or sheet.version != proposal.choices["version"]:
        raise StaleAwards(chapter)
    _pay(books, sheet, proposal.choices["cells"], closing)


def shares_if_approved(proposal: Proposal) -> list[str] | None:
    """What approving would pay today, or None if the sheet has changed and it would be refused."""
    sheet = sheet_for(Chapter.objects.get(proposals=proposal))
    if sheet.version != proposal.choices["version"]:
        return None
    try:
        return sheet_previews.shares(sheet, proposal.choices["cells"])
    except BadInput:
        return None


def _close(books: Books, chapter: Chapter, ending: Ending) -> Event:
    story = chapter.story
    if chapter.closed_at:
        raise AlreadyDone(f"{chapter} is already closed.")
    label = f"Ended {story}" if ending == Ending.STORY else f"Closed {chapter}"
    draft = books.record(CHAPTER_CLOSE, label, chapter=chapter)
    draft.change(chapter, closed_at=books.now, guide=story.guide)
    if ending == Ending.STORY:
        draft.change(story, closed_at=books.now)
        _cancel_offers(books, story)
    else:
        draft.event.summary = f"Chapter {_turn_the_page(books, draft, story).number} begins"
    return draft.event


def _turn_the_page(books: Books, draft: Draft, story: Story) -> Chapter:
    page_turned.send(Story, books=books, event=draft, story=story)
    return stories.begin_chapter(books, draft, story)


def _cancel_offers(books: Books, story: Story) -> None:
    waiting = books.campaign.proposals.waiting().filter(chapter__story=story)
    for proposal in waiting.exclude(kind=Proposal.Kind.AWARDS):
        proposals.turn_down(books, proposal, Proposal.Status.CANCELLED, f"{story} has ended")


def _closing(chapter: Chapter) -> Event | None:
    return chapter.events.standing().filter(action=CHAPTER_CLOSE).first()


def _pay(books: Books, sheet: Sheet, cells: Cells, closing: Event) -> None:
    """The awards rest on the close, so that no chapter is both reopened and paid."""
    sheets.settle(books, sheet, cells)
    for draft in books.drafts:
        if draft.event.action == SHEET_LINE:
            draft.event.rests_on = closing


def _asks_for(proposal: Proposal, sheet: Sheet, cells: Cells) -> bool:
    asked = proposal.choices["cells"]
    return sheet.version == proposal.choices["version"] and all(
        (asked.get(name) or 0) == (cells.get(name) or 0) for name in {*asked, *cells}
    )


def _ask_a_gm(books: Books, chapter: Chapter, sheet: Sheet, cells: Cells) -> None:
    shares = sheet_previews.shares(sheet, cells)
    proposals.propose(
        books,
        Proposal.Kind.AWARDS,
        f"Awards for {chapter}",
        proposer=chapter.story.guide,
        chapter=chapter,
        choices={"version": sheet.version, "cells": cells, "shares": shares},
    )


def _large_awards(sheet: Sheet, cells: Cells) -> Iterator[str]:
    posted = totals(sheet, {cell.name: cell.posted_value for cell in sheet.cells})
    for (holder, currency), points in totals(sheet, cells).items():
        if currency.system == System.FORTUNE and points > posted[holder, currency]:
            try:
                fortune.check_award(holder.name, points)
            except fortune.LargeAward as warning:
                yield str(warning)
