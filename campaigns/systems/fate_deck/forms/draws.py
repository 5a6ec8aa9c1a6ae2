from typing import Any

from campaigns.forms.base import ActionForm, Chips, NameField, NoteField
from campaigns.systems.fate_deck.actions.draws import RealCard
from rules.fate_deck import MAX_CARD_NAME, Colour


class ColourField(Chips):
    def __init__(self, **kwargs: Any) -> None:
        choices = [(colour.value, colour.label) for colour in Colour]
        super().__init__(choices=choices, coerce=Colour, **kwargs)


class CardNameField(NameField):
    def __init__(self, label: str = "Its name (optional)") -> None:
        super().__init__(label=label, max_length=MAX_CARD_NAME, required=False)


class RealCardForm(ActionForm):
    colour = ColourField()
    name = CardNameField()

    @property
    def card(self) -> RealCard:
        return RealCard(self.cleaned_data["colour"], self.cleaned_data["name"])


class OneCardForm(RealCardForm):
    def arguments(self) -> dict[str, Any]:
        return {"cards": [self.card]}


class TwoCardsForm(RealCardForm):
    colour = ColourField(label="The roller's card")
    gm_colour = ColourField(label="The GM's card")
    gm_name = CardNameField()

    def arguments(self) -> dict[str, Any]:
        gms = RealCard(self.cleaned_data["gm_colour"], self.cleaned_data["gm_name"])
        return {"cards": [self.card, gms]}


class PlayForm(ActionForm):
    note = NoteField(label="What did it mean? (optional)")
