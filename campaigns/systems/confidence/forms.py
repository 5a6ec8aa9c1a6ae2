from collections.abc import Sequence

from django.http import QueryDict

from campaigns.forms.base import (
    ActionForm,
    AmountField,
    Chips,
    NameField,
    PickSeveral,
    points_field,
)
from campaigns.systems.confidence.queries import Standing
from rules import confidence
from rules.rulings import Rulings
from rules.words import moved


def first_score_field() -> AmountField:
    return AmountField(
        label="Confidence Score",
        help_text="0 for a character who has none, such as a grog.",
        min_value=0,
        max_value=confidence.MAX_SCORE,
        initial=confidence.USUAL_SCORE,
    )


class ScoreForm(ActionForm):
    score = AmountField(
        label="Confidence Score",
        min_value=0,
        max_value=confidence.MAX_SCORE,
        help_text="Each story starts with 1 + 2 × this. With 0 there is no Confidence.",
    )


class SpendConfidenceForm(ActionForm):
    points = AmountField()
    roll = NameField(
        label="Which roll? (optional)",
        required=False,
        help_text="After rolling. Never on a botch or on seasonal work.",
    )

    def __init__(self, data: QueryDict | None, standing: Standing) -> None:
        super().__init__(data)
        held = standing.held
        self.fields["points"] = points_field(
            "How much?",
            range(1, min(standing.score, held) + 1),
            lambda points: f"+{confidence.bonus(points)} · Confidence {moved(held, held - points)}",
        )


class RestForm(ActionForm):
    length = Chips(label="How long?", coerce=confidence.Rest, initial=confidence.Rest.NIGHT)
    parts = PickSeveral(label="Who rests?")

    def __init__(
        self, data: QueryDict | None, rulings: Rulings, cast: Sequence[Standing], only: str | None
    ) -> None:
        parts = [each.part for each in cast]
        super().__init__(data, initial={"parts": [only] if only else parts})
        self.offer("parts", parts, label=lambda part: part.character.name)
        self.set_choices("length", ((rest.value, rest.label) for rest in confidence.rests(rulings)))
