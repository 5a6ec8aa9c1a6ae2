"""Putting a character into a story's cast, by its guide's choice or as a backup."""

from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.models import Character, Player, Story


def bring_in(books: Books, draft: Draft, story: Story, character: Character) -> None:
    # A new part starts as one that left the moment it joined, which is what an undo leaves.
    part, _ = story.parts.get_or_create(
        campaign=books.campaign,
        character=character,
        defaults={"joined_at": books.now, "left_at": books.now},
    )
    draft.change(part, left_at=None)


def take_over_parts(books: Books, draft: Draft, fallen: Character, backup: Character) -> None:
    for story in books.campaign.stories.running().filter(
        parts__character=fallen, parts__left_at=None
    ):
        bring_in(books, draft, story, backup)


def pass_on_stories(draft: Draft, spare: Player, kept: Player) -> None:
    for story in spare.stories_guided.filter(closed_at=None):
        draft.change(story, guide=kept)
