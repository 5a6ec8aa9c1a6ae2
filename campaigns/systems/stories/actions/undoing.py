"""What rests on a story, a chapter and a place in the cast, for an undo to take along."""

from collections.abc import Iterator

from django.db.models import Q

from campaigns.actions import proposals
from campaigns.actions.proposals import Status
from campaigns.ledger.books import Books
from campaigns.ledger.changes import Change
from campaigns.ledger.events import PROPOSAL_MAKE, SHEET_LINE
from campaigns.models import Chapter, Character, Event, Part, Proposal, Story
from campaigns.models.ledger import EventQuerySet
from campaigns.queries.proposals import events_since, made_by
from campaigns.queries.uses import Use, asking_for, became, ending, moving, naming
from campaigns.systems.stories.events import STORY_OPEN
from campaigns.systems.stories.queries.stories import sheet_for


def cancel_if_overtaken(books: Books, proposal: Proposal) -> None:
    """For a request that waits again. What has happened to its story since still applies."""
    if (chapter := proposal.chapter) is None:
        return
    if proposal.kind == Proposal.Kind.AWARDS:
        if _awards_are_stale(books, proposal, chapter):
            proposals.turn_down(books, proposal, Status.CANCELLED, "Its awards were undone")
        return
    story, since = chapter.story, events_since(proposal)
    part = story.parts.get(character=proposal.helped)
    why = f"{part.character} has left {story}"
    proposals.cancel_after(books, proposal, ending(since, part, "left_at"), why)
    proposals.cancel_after(books, proposal, ending(since, story, "closed_at"), f"{story} has ended")


def _awards_are_stale(books: Books, proposal: Proposal, chapter: Chapter) -> bool:
    """They can be approved again only if the sheet is back as it was when they were sent."""
    undone = {draft.event.reverses_id for draft in books.drafts}
    others = chapter.proposals.filter(kind=proposal.kind, made_at__gt=proposal.made_at)
    amended = chapter.events.filter(reverses__action=SHEET_LINE, at__gte=proposal.made_at)
    standing = [line for line in sheet_for(chapter).lines if line.pk not in undone]
    return (
        any(line.at >= proposal.made_at for line in standing)
        or amended.filter(reverses__at__lt=proposal.made_at).exists()
        or others.waiting().exists()
    )


def _of_story(story: Story, events: EventQuerySet) -> EventQuerySet:
    """A story leaves every list with its opening, so nothing in it may be left standing."""
    return events.filter(chapter__story=story)


def _of_chapter(chapter: Chapter, events: EventQuerySet) -> EventQuerySet:
    """What has no undo, such as naming a Storyguide, is about the story, which goes on."""
    return events.filter(chapter=chapter, is_final=False)


def _closes(event: Event, change: Change) -> bool:
    return change.field == "closed_at" and change.before is None


def _of_closing(chapter: Chapter, events: EventQuerySet) -> Iterator[Event]:
    sent = made_by(events.filter(chapter=chapter, action=PROPOSAL_MAKE))
    return (event for event, asked in sent.items() if asked.kind == Proposal.Kind.AWARDS)


def _of_part(part: Part, events: EventQuerySet) -> Iterator[Event]:
    told = events.filter(chapter__story=part.story)
    yield from told.filter(character=part.character)
    yield from moving(told.filter(character__isnull=False), Q(part=part))
    yield from naming(told, part)
    yield from asking_for(told, [part.pk])
    player = part.character.player
    others = part.story.parts.filter(character__player=player).exclude(pk=part.pk)
    if player != part.story.guide and not others.exists():
        yield from told.filter(action=SHEET_LINE, player=player)


def _of_parts(character: Character, events: EventQuerySet) -> Iterator[Event]:
    for part in character.parts.all():
        yield from _of_part(part, events)


USES = [
    Use(Story, lambda event, change: event.action == STORY_OPEN, _of_story),
    Use(Chapter, became("closed_at", None), _of_chapter),
    Use(Chapter, _closes, _of_closing),
    Use(Part, became("left_at", None), _of_part),
    Use(Character, became("retired_at", None), _of_parts),
]
