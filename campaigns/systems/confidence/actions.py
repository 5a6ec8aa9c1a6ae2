"""Confidence and Long-Term Fatigue, which belong to a character's part in one story."""

from typing import Any

from django.dispatch import receiver

from campaigns.actions import access, guards
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.edits import Editable
from campaigns.ledger.recording import action
from campaigns.models import Account, Character, Part, Story
from campaigns.systems.confidence.events import (
    CONFIDENCE_FATIGUE,
    CONFIDENCE_REST,
    CONFIDENCE_SCORE,
    CONFIDENCE_SPEND,
    ConfidenceSpent,
)
from campaigns.systems.confidence.queries import Standing
from campaigns.systems.stories.actions import stories
from campaigns.systems.stories.actions.chapters import page_turned
from rules import confidence as rules
from rules import names
from rules.errors import BadInput, Refusal
from rules.systems import System
from rules.words import moved

SPENT, FATIGUE = Account.Kind.CONFIDENCE, Account.Kind.FATIGUE


class FullyRested(Refusal):
    code = "fully_rested"

    def __init__(self) -> None:
        super().__init__("That rest would restore nothing: Confidence is full, with no Fatigue.")


def _plays_or_guides(ask: Ask, part: Part) -> None:
    if not (ask.player and part.story.is_run_by(ask.player)):
        access.keeps(ask, part)


def _its_score(ask: Ask, character: Character) -> list[Editable]:
    return [Editable("score", "Confidence Score", character.confidence_score)]


@action(access.acts_for, System.CONFIDENCE, name="set_score", edits=_its_score)
def set_score(books: Books, character: Character, *, score: int) -> None:
    guards.not_retired(character)
    rules.check_score(score)
    if score != character.confidence_score:
        books.record(
            CONFIDENCE_SCORE,
            f"Confidence Score {moved(character.confidence_score, score)}",
            about=character,
            summary=f"{rules.allotment(score)} Confidence in each story",
        ).change(character, confidence_score=score)


@action(access.keeps, System.CONFIDENCE, name="spend_confidence")
def spend_confidence(books: Books, part: Part, *, points: int, roll: str = "") -> None:
    chapter, before = stories.chapter_of(part), standing(books, part)
    rules.check_spend(score=before.score, held=before.held, points=points)
    rolled = books.keep_apart(names.name(roll, "The roll")) if roll else "a roll"
    gain = f"+{rules.bonus(points)} on {rolled}"
    result = f"{moved(before.held, before.held - points)} of {before.allotment}"
    draft = books.record(
        CONFIDENCE_SPEND,
        f"Spent {points} Confidence: {gain}",
        about=part.character,
        chapter=chapter,
        summary=result,
        details=ConfidenceSpent(
            forum=f"{part.character} spends {points} Confidence: {gain}. ({result})"
        ),
    )
    spent = books.account(part, SPENT)
    spent.ceiling = before.allotment
    draft.add(spent, points)


@action(_plays_or_guides, System.CONFIDENCE, name="tire")
def tire(books: Books, part: Part) -> None:
    chapter, fatigue = stories.chapter_of(part), books.account(part, FATIGUE)
    fatigue.ceiling = rules.MAX_FATIGUE
    books.record(
        CONFIDENCE_FATIGUE,
        "Took a Long-Term Fatigue level",
        about=part.character,
        chapter=chapter,
        summary=f"Fatigue {moved(fatigue.balance, fatigue.balance + 1)}",
    ).add(fatigue, 1)


@action(access.runs_story, System.CONFIDENCE, name="rest")
def rest(books: Books, story: Story, *, length: rules.Rest, parts: list[Part]) -> None:
    """One event for each character that it does any good, so each can be undone alone."""
    if not parts or any(part.story_id != story.pk for part in parts):
        raise BadInput(f"Choose who rests, from those in {story}.")
    books.load(parts)
    for part in dict.fromkeys(parts):
        chapter, before = stories.chapter_of(part), standing(books, part)
        if before.needs_rest:
            recovery = rules.recovery(
                length,
                score=before.score,
                held=before.held,
                fatigue=before.fatigue,
                rulings=books.campaign.rulings,
            )
            label = f"Rested {length.label.lower().replace('confidence', 'Confidence')}"
            draft = books.record(CONFIDENCE_REST, label, about=part.character, chapter=chapter)
            draft.event.summary = recover(books, draft, part, recovery)
    if not books.drafts:
        raise FullyRested


def standing(books: Books, part: Part) -> Standing:
    return Standing(part, books.account(part, SPENT).balance, books.account(part, FATIGUE).balance)


def recover(books: Books, event: Draft, part: Part, recovery: rules.Recovery) -> str:
    """Returns what changed, in words."""
    before, changes = standing(books, part), []
    if recovery.confidence:
        held = before.held + recovery.confidence
        # After a Score has fallen, more may stand spent than the allotment now holds.
        event.add(books.account(part, SPENT), before.allotment - held - before.spent)
        changes.append(f"Confidence {moved(before.held, held)}")
    if recovery.fatigue:
        event.add(books.account(part, FATIGUE), -recovery.fatigue)
        changes.append(f"Fatigue {moved(before.fatigue, before.fatigue - recovery.fatigue)}")
    return ", ".join(changes)


def refill(books: Books, event: Draft, story: Story) -> None:
    parts = list(story.parts.all())
    books.load(parts)
    for part in parts:
        spent = books.account(part, SPENT)
        event.add(spent, -spent.balance)


@receiver(page_turned)
def _refill_for_a_chapter(*, books: Books, event: Draft, story: Story, **signal: Any) -> None:
    if books.campaign.rulings.chapter_refills_confidence:
        refill(books, event, story)
