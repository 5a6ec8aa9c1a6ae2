from collections.abc import Sequence

from django import forms
from django.db.models import Model
from django.http import QueryDict

from campaigns.forms.base import (
    CHIPS,
    FOCUSED,
    ActionForm,
    AmountField,
    NoteField,
    Pick,
    points_field,
)
from campaigns.models import Campaign, Currency, Holder, player_of
from campaigns.queries import balances
from campaigns.queries.balances import held_by
from campaigns.queries.board import is_big
from campaigns.queries.prices import preview
from rules.currency import CapAt
from rules.words import counted


class ToSomeoneForm(ActionForm):
    takers: Sequence[Model]

    to = Pick(label="To", widget=forms.RadioSelect(CHIPS | FOCUSED))
    points = AmountField()
    note = NoteField(label="Note (optional)")

    def offer_takers(self, takers: Sequence[Model]) -> None:
        self.takers = takers
        self.offer("to", takers)
        if len(takers) == 1:
            self.initial["to"] = takers[0]


class GiftForm(ToSomeoneForm):
    def __init__(
        self, data: QueryDict | None, campaign: Campaign, giver: Holder, currency: Currency
    ) -> None:
        super().__init__(data)
        own, held = player_of(giver), held_by(giver, currency)
        others = [h for h in balances.holders(campaign, currency) if player_of(h) != own]
        # Once it is sent, the action says why someone who has since filled up cannot take it.
        self.offer_takers(others if self.is_bound else _with_room(others, currency))
        if is_big(currency):
            hint = f"{giver} has {held:,}."
            self.fields["points"] = AmountField(label="How much?", min_value=1, help_text=hint)
            return
        self.fields["points"] = share_field("How many?", range(1, held + 1), currency, held)
        if currency.cap == 1:
            self.fields["points"].widget = forms.HiddenInput()


def _with_room(takers: list[Holder], currency: Currency) -> list[Holder]:
    if currency.cap is None or currency.cap_at != CapAt.EARNING:
        return takers
    held = balances.Holdings(takers)
    return [each for each in takers if held.of(each, currency.pk) < currency.cap]


def share_field(label: str, amounts: range, currency: Currency, held: int) -> AmountField:
    def result(points: int) -> str:
        if not points:
            return "Nothing"
        return f"{counted(points, 'point')} ({preview(currency, held, points)})"

    return points_field(label, amounts, result)
