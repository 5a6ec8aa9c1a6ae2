"""The forms of claims, bargains, quotes and votes."""

from uuid import UUID

from django.forms import RadioSelect
from django.http import QueryDict

from campaigns.forms.base import CHIPS, FOCUSED, ActionForm, AmountField, NoteField, Pick, Readers
from campaigns.models import AwardReason, Holder, Player, SpendOption
from campaigns.queries.board import is_big
from rules import currency_words
from rules.words import signed

MOST_CHIPS = 10


def what_it_is_worth(reason: AwardReason) -> str:
    if currency_words.is_any_amount(reason.rule):
        return ""
    each = " each time" if reason.repeatable else ""
    return f"It is worth {currency_words.amount(reason.rule)}{each}."


class AmountForm(ActionForm):
    """It asks for an amount only where the award has more than one, and lists a few to tap."""

    def __init__(
        self, data: QueryDict | None, reason: AwardReason, first: int | None = None
    ) -> None:
        super().__init__(data)
        if reason.is_ranged or reason.repeatable:
            self.fields["amount"] = AmountField(
                label="How much?" if is_big(reason.currency) else f"How many {reason.currency}?",
                help_text=what_it_is_worth(reason),
                required=reason.is_ranged,
                min_value=0,
                initial=first or (None if reason.is_ranged else reason.low),
            )
            amounts = range(max(0, reason.low), reason.high + 1)
            if not reason.repeatable and 0 < len(amounts) <= MOST_CHIPS:
                choices = [(each, signed(each)) for each in amounts]
                self.fields["amount"].widget = RadioSelect(CHIPS, choices=choices)
                self.fields["amount"].help_text = ""


class ClaimForm(AmountForm):
    def __init__(self, data: QueryDict | None, reason: AwardReason) -> None:
        super().__init__(data, reason)
        self.fields["note"] = _note("What happened? (optional)", reason)


class BargainForm(AmountForm):
    holder = Pick(label="To whom?")

    def __init__(self, data: QueryDict | None, reason: AwardReason, holders: list[Holder]) -> None:
        super().__init__(data, reason)
        self.offer("holder", holders)
        self.fields["note"] = _note("What is the catch? (optional)", reason)


class QuoteForm(ActionForm):
    points = AmountField(label="Your price")

    def __init__(self, data: QueryDict | None, option: SpendOption) -> None:
        super().__init__(data)
        most = f"to {option.max_price:,}" if option.max_price else "upwards"
        self.fields["points"].help_text = f"From {option.price:,} {most}."
        self.fields["points"].widget.attrs |= FOCUSED


class VoteForm(ActionForm):
    choice = Pick(label="Who gets your vote?")

    def __init__(self, data: QueryDict | None, others: list[Player], chosen: UUID | None) -> None:
        super().__init__(data, initial={"choice": chosen})
        self.offer("choice", others)


def _note(label: str, reason: AwardReason) -> NoteField:
    return NoteField(Readers.of_an_award(reason.currency), label=label)
