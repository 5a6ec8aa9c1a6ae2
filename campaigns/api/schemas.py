"""The shapes that several routes share."""

from datetime import date, datetime
from typing import Annotated
from uuid import UUID

from ninja import Field, Schema
from pydantic import BeforeValidator, ConfigDict, StrictInt
from pydantic.config import JsonDict

from campaigns.models import Entry, Event
from campaigns.queries import secrecy
from rules.currency import MAX_AMOUNT


def _whole(number: object) -> object:
    """JSON does not tell 5.0 from 5."""
    return int(number) if isinstance(number, float) and number.is_integer() else number


# Without it, the published schema would allow keys that do not match their pattern.
NO_OTHER_KEYS: JsonDict = {"additionalProperties": False}
# PostgreSQL cannot store a null character.
Text = Annotated[str, Field(max_length=1000, pattern=r"^[^\x00]*$")]
Slug = Annotated[str, Field(max_length=80, pattern=r"^[A-Za-z0-9_-]+$")]
Whole = Annotated[StrictInt, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT), BeforeValidator(_whole)]
Choices = Annotated[dict[Slug, Text | Whole], Field(max_length=10, json_schema_extra=NO_OTHER_KEYS)]
Face = Annotated[
    Whole | None, Field(description="What a real die showed. Left out, the app rolls.")
]
PlayerId = Annotated[UUID | None, Field(description="By default, the caller.")]
CharacterId = Annotated[UUID | None, Field(description="By default, the one the caller plays.")]


class Write(Schema):
    model_config = ConfigDict(extra="forbid")

    confirm: list[Text] = Field(
        default=[], max_length=10, description="Keys of a question's `answers`."
    )

    def shown_values(self) -> dict[str, object]:
        shown: AsShown | None = getattr(self, "shown", None)
        return shown.model_dump(exclude_none=True) if shown else {}


class AsShown(Schema):
    """What the caller showed its user. If any of it has changed, the answer is a question."""

    model_config = ConfigDict(extra="forbid")


class ShownPrice(AsShown):
    price: Whole | None = None


class PricedWrite(Write):
    shown: ShownPrice | None = Field(default=None, exclude=True)


class Paging(Schema):
    offset: int = Field(default=0, ge=0, le=1_000_000)
    limit: int = Field(default=50, ge=1, le=200)

    @property
    def rows(self) -> slice:
        return slice(self.offset, self.offset + self.limit)


class Problem(Schema):
    code: str
    message: str
    answers: dict[str, str] | None = Field(
        None, description="For a question: send the request again with one key in `confirm`."
    )


class Named(Schema):
    id: UUID
    name: str


class EntryOut(Schema):
    kind: str = Field(alias="account.kind")
    currency: str | None = Field(default=None, alias="account.currency.slug")
    amount: int
    balance_after: int


class EventOut(Schema):
    id: UUID
    number: int
    action: str
    label: str
    summary: str
    note: str
    at: datetime
    date: date
    by: str
    player_id: UUID | None
    character_id: UUID | None
    shared_holder_id: UUID | None = Field(
        None, alias="sharedholder_id", description="The party or the GM, if the points are theirs."
    )
    session_id: UUID | None
    reverses_id: UUID | None
    is_reversed: bool
    entries: list[EntryOut]

    @staticmethod
    def resolve_note(event: Event) -> str:
        return event.note.text if hasattr(event, "note") else ""

    @staticmethod
    def resolve_entries(event: Event) -> list[Entry]:
        return secrecy.entries_of(event)

    @staticmethod
    def resolve_by(event: Event) -> str:
        return event.batch.author


class Saved(Schema):
    id: UUID | None = Field(description="What was made, if anything, such as a story or a blow.")
    events: list[EventOut]
