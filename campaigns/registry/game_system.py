"""What a game system can add to the app. Each room fills in one `GameSystem`.

Every floor of the core calls these hooks, so the floors' types are named for the type checker only.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING

from rules.currency import Effect
from rules.systems import System

if TYPE_CHECKING:
    from uuid import UUID

    from django.forms import Field
    from django.urls import URLPattern
    from ninja import Router, Schema

    from campaigns.actions.purchases import Purchase
    from campaigns.demo.scene import Scene
    from campaigns.forms.spending import SpendForm
    from campaigns.ledger.books import Books
    from campaigns.ledger.drafts import Draft
    from campaigns.ledger.kinds import AnyKind
    from campaigns.ledger.recording import Action, Receipt
    from campaigns.models import Campaign, Character, Player, Proposal, Session
    from campaigns.queries.chronicle.annals import Annals
    from campaigns.queries.sheets import Sheet
    from campaigns.queries.snapshots import Snapshot
    from campaigns.queries.undo_figures import Reading
    from campaigns.queries.uses import Use
    from campaigns.queries.viewer import Viewer
    from campaigns.registry.panels import Panel
    from campaigns.views.page import Page
    from rules.house_rules import HouseRules


class Need(Enum):
    """A part of the core that a campaign sees only if something that it uses needs it."""

    SESSIONS = auto()
    STORIES = auto()
    CHARACTERS = auto()
    CHARACTER_SHEETS = auto()


class WhileOff(Enum):
    """What becomes of an effect while its system is switched off."""

    WORKS = auto()
    # Options that have it still sell, but Settings offers it to no other.
    UNLISTED = auto()
    HIDDEN = auto()


@dataclass(frozen=True)
class SpendEffect:
    """What an option can buy. `apply` adds to the purchase's event, so one undo takes back both.

    `form` asks for the buyer's choices, and `then` gives the address to go on to. With neither,
    the option is bought in one tap.
    """

    effect: Effect
    apply: Callable[[Purchase], None]
    form: type[SpendForm] | None = None
    then: Callable[[Page, Receipt], str] | None = None
    while_off: WhileOff = WhileOff.HIDDEN
    # Says what a buyer chose that their request's label leaves out.
    picks: Callable[[Proposal], Iterable[str]] | None = None


@dataclass(frozen=True, kw_only=True)
class SheetColumn:
    """A number on a session's award sheet, besides its awards. `name` is its field's."""

    name: str
    most: int
    template: str
    # Adds the field to what a sheet shows, unless it pays nothing in this campaign.
    add_to: Callable[[Snapshot, Session], Snapshot]
    # It also runs for a preview, so it may draft events but edit no row. None changes nothing.
    pay: Callable[[Books, Sheet, int | None], None]


@dataclass(frozen=True)
class AccountKind:
    """Something that the ledger counts for a system. `reading` puts it as the table knows it."""

    name: str
    label: str
    reading: Reading | None = None


@dataclass(frozen=True)
class Feat:
    """A record on “The campaign so far”. `scores` is by holder's id, and the highest has it."""

    title: str
    icon: str
    scores: Callable[[Annals], Mapping[UUID, int]]


@dataclass(frozen=True)
class SetupQuestion:
    """A field on a new campaign's second step, if the system is on. `apply` takes its answer."""

    name: str
    make_field: Callable[[], Field]
    apply: Callable[[HouseRules, str], HouseRules]


@dataclass(frozen=True)
class TableFields:
    """A system's part of the API's `GET table`. Each field is null while the system is off."""

    schema: type[Schema]
    read: Callable[[Viewer, Session], dict[str, object]]


@dataclass(frozen=True, kw_only=True)
class GameSystem:
    """A room with no `switch`, such as stories, serves whichever systems build on it."""

    switch: System | None
    builds_on: Sequence[str] = ()
    needs: Sequence[Need] = ()

    # In the books.
    events: Sequence[AnyKind] = ()
    accounts: Sequence[AccountKind] = ()
    effects: Sequence[SpendEffect] = ()
    sheet_columns: Sequence[SheetColumn] = ()
    # By the kind of request, the action that is a GM's yes to it.
    approvals: Mapping[str, Action[[Proposal]]] = field(default_factory=dict)
    # Each gives a line for anything in a campaign's books that is not as it must be.
    audits: Sequence[Callable[[Campaign], Iterable[str]]] = ()
    # Each raises BadInput if a campaign just read from an archive has rows that disagree.
    archive_checks: Sequence[Callable[[Campaign], None]] = ()

    # Each adds to the request that caused it. The first two run only while the system is on.
    on_session_start: Callable[[Books, Session], None] | None = None
    on_session_end: Callable[[Books, Session], None] | None = None
    # Given the event, the character who fell and the one who takes their place.
    on_backup_seated: Callable[[Books, Draft, Character, Character], None] | None = None
    # Given the event, the seat that is merged and the one that stays.
    on_seats_merged: Callable[[Draft, Player, Player], None] | None = None

    # For undo: what goes with the making of a thing, and what a reopened request must face.
    uses: Sequence[Use] = ()
    on_request_reopened: Callable[[Books, Proposal], None] | None = None

    # On the pages.
    panels: Sequence[Panel] = ()
    feats: Sequence[Feat] = ()
    # Slugs of currencies that its panels show. Home gives one a purse only if it can be spent.
    draws_currencies: Sequence[str] = ()
    # By the argument of `create_character` that each fills, more fields for a new character.
    character_fields: Mapping[str, Callable[[], Field]] = field(default_factory=dict)
    setup_questions: Sequence[SetupQuestion] = ()

    # Doors. Routes are under a campaign's address.
    routes: Sequence[URLPattern] = ()
    api: Sequence[Router] = ()
    api_table: TableFields | None = None
    demo: Callable[[Scene], None] | None = None

    def is_used_in(self, campaign: Campaign) -> bool:
        return self.switch is None or campaign.uses(self.switch)
