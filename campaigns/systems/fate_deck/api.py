from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema
from pydantic import ConfigDict

from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import Named, PlayerId, Text, Write
from campaigns.models import Draw, Session
from campaigns.queries.viewer import Viewer
from campaigns.systems.fate_deck.actions import draws
from campaigns.systems.fate_deck.queries.piles import hand
from rules.fate_deck import Colour, Favours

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
    if cards := [draws.RealCard(card.colour, card.name) for card in body.cards]:
        return call.saved(draws.draw_real_cards(ask, roller, cards))
    return call.saved(draws.draw_from_deck(ask, roller))


@router.post("/campaigns/{campaign}/draws/{draw}/play")
def play_card(
    request: HttpRequest, campaign: UUID, draw: UUID, key: Key, body: PlayIn = PlayIn()
) -> Answer:
    """`draw` is the id of a card in the table's `hand`."""
    call = Call(request, campaign)
    return call.saved(draws.play_card(call.ask(key, body), call.find(Draw, draw), body.note))


class CardOut(Schema):
    id: UUID
    name: str
    colour: Colour
    favours: Favours = Field(alias="rule.favours")
    drawn_by: Named = Field(alias="event.player")


class CardsAtTable(Schema):
    hand: list[CardOut] | None = None


def at_table(viewer: Viewer, session: Session) -> dict[str, object]:
    return {"hand": hand(session)}
