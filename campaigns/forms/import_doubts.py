"""Puts a reading's doubts to the GM."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any
from urllib.parse import quote, unquote

from django import forms

from campaigns.files.ledgers import (
    Choices,
    Doubt,
    DoubtAbout,
    KindMeaning,
    OnOverlap,
    RowRole,
    Several,
)
from campaigns.forms.import_questions import GrowingForm, one_of
from campaigns.ledger.arguments import fingerprint

ANSWERS: dict[DoubtAbout, dict[Any, str]] = {
    DoubtAbout.KIND: {
        KindMeaning.ADD: "Adds",
        KindMeaning.SUBTRACT: "Subtracts",
        KindMeaning.IGNORE: "Leave out",
    },
    DoubtAbout.SEVERAL: {
        Several.EACH: "Each gets them all",
        Several.SPLIT: "They are split evenly",
        Several.ONE: "It is one name",
    },
    DoubtAbout.ROW: {
        RowRole.TOTALS: "It is totals",
        RowRole.POINTS: "Import it",
        RowRole.IGNORE: "Leave it out",
    },
    DoubtAbout.OVERLAP: {
        OnOverlap.SKIP: "Only what is new",
        OnOverlap.REPEAT: "All of it, once more",
    },
}
ABOUT = {
    DoubtAbout.KIND: "The word",
    DoubtAbout.SEVERAL: "Several names in one cell",
    DoubtAbout.ROW: "Row",
    DoubtAbout.OVERLAP: "Lines that were imported before",
}


class Doubts:
    """One with `ANSWERS` has a field, named for what it is about, as `row-7` is.

    The others are `proposals`, which one Yes settles together.
    """

    def __init__(self, form: GrowingForm, section: list[forms.BoundField]) -> None:
        self._form, self._section = form, section
        self.found: list[Doubt] = []

    @property
    def proposals(self) -> list[Doubt]:
        agreed = self._form.data.get("agreed", "").split()
        return [doubt for doubt in self._fieldless() if _key(doubt) not in agreed]

    @property
    def agreement(self) -> str:
        """What that Yes sends. A reading that changes afterwards is asked about again."""
        return " ".join(map(_key, self._fieldless()))

    @property
    def are_open(self) -> bool:
        with_fields = (doubt for doubt in self.found if doubt.topic in ANSWERS)
        return bool(self.proposals) or not all(doubt.is_answered for doubt in with_fields)

    @property
    def repeats(self) -> OnOverlap | None:
        return self._answered(DoubtAbout.OVERLAP).get("")

    def with_answers(self, choices: Choices, rows: Collection[int]) -> Choices:
        answered = self._answered(DoubtAbout.ROW)
        return replace(
            choices,
            kinds=self._answered(DoubtAbout.KIND),
            rows={row: answered[str(row)] for row in rows if str(row) in answered},
            several=self._answered(DoubtAbout.SEVERAL).get(""),
        )

    def ask(self) -> None:
        for doubt in self.found:
            if options := ANSWERS.get(doubt.topic):
                so_far = "" if doubt.is_answered else f"So far: {options[doubt.proposal].lower()}."
                name = _name(doubt.topic, "".join(doubt.subjects))
                self._form.ask(self._section, name, one_of(doubt.words, options, so_far))
        # An answer can keep the reading from coming as far as its own question.
        for topic in ANSWERS:
            for subject in self._answered(topic):
                self.ask_about(topic, subject)

    def ask_about_unreadable(self, row: int) -> None:
        """Importing the row is no answer, since that is what has just failed."""
        name = _name(DoubtAbout.ROW, str(row))
        if name not in self._form.fields:
            answers = {
                role: ANSWERS[DoubtAbout.ROW][role] for role in (RowRole.IGNORE, RowRole.TOTALS)
            }
            advice = "Or correct the sheet, and import it again."
            self._form.ask(self._section, name, one_of(f"Row {row}", answers, advice))

    def ask_about(self, topic: DoubtAbout, subject: str) -> None:
        if (name := _name(topic, subject)) not in self._form.fields:
            field = one_of(f"{ABOUT[topic]} {subject}".strip(), ANSWERS[topic])
            self._form.ask(self._section, name, field)

    def _answered(self, topic: DoubtAbout) -> dict[str, Any]:
        return {
            unquote(name.partition("-")[2]): answer
            for name, answer in self._form.data.items()
            if name.partition("-")[0] == topic and answer in ANSWERS[topic]
        }

    def _fieldless(self) -> list[Doubt]:
        return [doubt for doubt in self.found if doubt.topic not in ANSWERS]


def _name(topic: DoubtAbout, subject: str) -> str:
    return f"{topic}-{quote(subject, errors='replace')}" if subject else topic.value


def _key(doubt: Doubt) -> str:
    return fingerprint(doubt.words)[:8]
