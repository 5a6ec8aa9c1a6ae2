from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema
from pydantic import ConfigDict

from campaigns.actions import fate_deck
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import PlayerId, Text, Write
from campaigns.models import Draw
from rules.fate_deck import Colour

router = Router(tags=["Fate deck"])


class CardIn(Schema):
    model_config = ConfigDict(extra="forbid")

    colour: Colour
    name: Text = ""


class DrawIn(Write):
    player_id: PlayerId = None
    cards: list[CardIn] = Field(
        default=[],
        max_length=2,
        description="Real cards, the roller's first. Left out, the app draws.",
    )


class PlayIn(Write):
    note: Text = ""


@router.post("/campaigns/{campaign}/draws")
def draw(request: HttpRequest, campaign: UUID, key: Key, body: DrawIn = DrawIn()) -> Answer:
    """A natural 1, which lays a card before the GM."""
    call = Call(request, campaign)
    ask, roller = call.ask(key, body), call.seat(body.player_id)
    if cards := [fate_deck.RealCard(card.colour, card.name) for card in body.cards]:
        return call.saved(fate_deck.draw_real_cards(ask, roller, cards))
    return call.saved(fate_deck.draw_from_deck(ask, roller))


@router.post("/campaigns/{campaign}/draws/{draw}/play")
def play_card(
    request: HttpRequest, campaign: UUID, draw: UUID, key: Key, body: PlayIn = PlayIn()
) -> Answer:
    """`draw` is the id of a card in the table's `hand`."""
    call = Call(request, campaign)
    return call.saved(fate_deck.play_card(call.ask(key, body), call.find(Draw, draw), body.note))
