"""Opening a story, and keeping its details and its cast."""

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator

from campaigns import registry
from campaigns.actions import access, characters, departures, guards
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.edits import Editable, attributes
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import SwitchedOff, action
from campaigns.models import Chapter, Character, Part, Player, Story
from campaigns.models.stories import MAX_THREAD
from campaigns.queries.characters import is_dead
from campaigns.registry.game_system import Need
from campaigns.systems.stories.actions.cast import bring_in
from campaigns.systems.stories.events import (
    STORY_EDIT,
    STORY_GUIDE,
    STORY_JOIN,
    STORY_LEAVE,
    STORY_OPEN,
    STORY_RESUME,
)
from campaigns.systems.stories.queries.stories import pays_awards
from rules import names
from rules.errors import BadInput, Refusal
from rules.words import listed

MAX_RUNNING = 100
MAX_RUNNING_EACH = 10


class StoryEnded(Refusal):
    code = "story_ended"

    def __init__(self, story: Story) -> None:
        super().__init__(f"{story} has ended.")


class NotInStory(Refusal):
    code = "not_in_story"

    def __init__(self, part: Part) -> None:
        super().__init__(f"{part.character} is no longer in {part.story}.")


class TooManyStories(Refusal):
    code = "too_many_stories"

    def __init__(self) -> None:
        super().__init__(f"{MAX_RUNNING} stories are running already. End one first.")


class TooManyOwnStories(Refusal):
    code = "too_many_own_stories"

    def __init__(self) -> None:
        super().__init__(
            f"{MAX_RUNNING_EACH} stories that you opened are still running. "
            "End one first, or ask a GM to open this one."
        )


def guides(ask: Ask, subject: Part | Chapter) -> None:
    access.runs_story(ask, subject.story)


@action(access.member, name="open_story")
def open_story(
    books: Books, *, title: str, guide: Player, thread: str = "", cast: list[Character]
) -> Story:
    if not (registry.needs(books.campaign, Need.STORIES) or pays_awards(books.campaign)):
        raise SwitchedOff("stories")
    require_room(books)
    guards.not_retired(guide)
    story = books.campaign.stories.create(
        title=names.name(title, "The title"),
        guide=guide,
        guide_is_appointed=_appoints(books, guide),
        thread=_link(thread),
        opened_at=books.now,
    )
    draft = books.record(STORY_OPEN, f"Opened {story}", summary=f"Guided by {guide}")
    draft.on_undo(story, closed_at=books.now)
    draft.event.chapter = begin_chapter(books, draft, story)
    for character in dict.fromkeys(cast):
        characters.require_living(books, character)
        story.parts.create(campaign=books.campaign, character=character, joined_at=books.now)
    return story


@action(
    access.runs_story,
    name="edit_story",
    edits=attributes(title="Title", thread="Link to its thread"),
)
def edit_story(books: Books, story: Story, *, title: str, thread: str = "") -> None:
    title, thread = names.name(title, "The title"), _link(thread)
    if (title, thread) != (story.title, story.thread):
        label = f"Changed the link of {story}"
        if title != story.title:
            label = f"Renamed {story} to {title}"
        draft = books.record(STORY_EDIT, label, chapter=story.chapters.told().last())
        draft.change(story, title=title, thread=thread)


def _its_guide(ask: Ask, story: Story) -> list[Editable]:
    return [Editable("guide", "Storyguide", story.guide, is_always_meant=True)]


@action(access.runs_story, name="name_guide", edits=_its_guide)
def name_guide(books: Books, story: Story, *, guide: Player) -> None:
    """Final, or a guide could undo their way back to an appointment that a GM had ended."""
    guards.not_retired(guide)
    appointed = _appoints(books, guide)
    if guide == story.guide and (story.guide_is_appointed or not appointed):
        raise AlreadyDone(f"{guide} is already the Storyguide of {story}.")
    books.record(
        STORY_GUIDE,
        f"{'Appointed' if appointed else 'Became'} Storyguide of {story}",
        about=guide,
        chapter=story.chapters.told().last(),
    ).change(story, guide=guide, guide_is_appointed=appointed)


@action(access.runs_story, name="join")
def join(books: Books, story: Story, *, cast: list[Character]) -> None:
    """Whoever comes back finds their Confidence and Fatigue as they left them."""
    chapter = current_chapter(story)
    if not cast:
        raise BadInput("Choose who joins the story.")
    for character in cast:
        characters.require_living(books, character)
    in_it = {part.character_id for part in story.parts.in_cast()}
    if present := [each for each in cast if each.pk in in_it]:
        raise AlreadyDone(f"{story} already has {listed(present, kind='characters')} in it.")
    for character in dict.fromkeys(cast):
        draft = books.record(STORY_JOIN, f"Joined {story}", about=character, chapter=chapter)
        bring_in(books, draft, story, character)


@action(guides, name="leave")
def leave(books: Books, part: Part) -> None:
    chapter = chapter_of(part)
    draft = books.record(STORY_LEAVE, f"Left {part.story}", about=part.character, chapter=chapter)
    draft.change(part, left_at=books.now)
    waiting = departures.help_for(part.character, chapter__story=part.story)
    departures.call_off(books, draft, waiting, f"{part.character} has left {part.story}")


def current_chapter(story: Story) -> Chapter:
    if story.closed_at:
        raise StoryEnded(story)
    return story.chapters.get(closed_at=None)


def chapter_of(part: Part) -> Chapter:
    """The chapter that the character is playing in now."""
    chapter = current_chapter(part.story)
    if part.left_at:
        raise NotInStory(part)
    guards.not_retired(part.character)
    if is_dead(part.character):
        raise characters.Dead(part.character)
    return chapter


def begin_chapter(books: Books, event: Draft, story: Story) -> Chapter:
    """A chapter whose beginning was undone keeps its row, and begins again."""
    chapter, _ = story.chapters.update_or_create(
        campaign=books.campaign,
        number=story.chapters.told().count() + 1,
        defaults={"opened_at": books.now, "closed_at": None},
    )
    event.on_undo(chapter, closed_at=books.now)
    return chapter


def require_room(books: Books) -> None:
    """A player's share counts what they opened or took up again, whoever guides it."""
    running = books.campaign.stories.running()
    if running.count() >= MAX_RUNNING:
        raise TooManyStories
    theirs = running.filter(
        chapters__events__action__in=[STORY_OPEN, STORY_RESUME],
        chapters__events__batch__actor=books.actor,
    )
    if not books.ask.is_gm and theirs.distinct().count() >= MAX_RUNNING_EACH:
        raise TooManyOwnStories


def _appoints(books: Books, guide: Player) -> bool:
    """A GM's trust in themselves would otherwise outlast their being a GM."""
    return books.ask.is_gm and guide != books.actor


def _link(typed: str) -> str:
    link = names.note(typed, "The thread's link", MAX_THREAD)
    if link:
        try:
            URLValidator(schemes=["http", "https"])(link)
        except ValidationError:
            raise BadInput("The thread's link must be a web address, such as https://…") from None
    return link
