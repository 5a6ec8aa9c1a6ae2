"""Grudges: a player holds one when wronged. Points can buy one, and each night forgives one."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.template import Context, Template
from django.urls import path
from ninja import Router

from campaigns.actions import access
from campaigns.actions.purchases import Purchase
from campaigns.api.call import Answer, Call, Key
from campaigns.ledger.books import Books
from campaigns.ledger.kinds import EventKind
from campaigns.ledger.recording import action
from campaigns.models import Player, Session
from campaigns.queries.seating import who_came
from campaigns.registry.game_system import AccountKind, GameSystem, Need, SpendEffect
from campaigns.registry.panels import Panel, Place
from campaigns.views.page import Page, seated
from rules.currency import Effect
from rules.systems import System

GRUDGES = System.declare("grudges", "Grudges", "Held when wronged, and slowly forgiven.")
HELD, FORGIVEN = EventKind("grudge.hold"), EventKind("grudge.forgive")


@action(access.acts_for, GRUDGES, name="hold_grudge")
def hold(books: Books, player: Player) -> None:
    draft = books.record(HELD, "Holds a grudge", about=player, session=books.session)
    draft.add(books.account(player, "grudges"), 1)


def buy(purchase: Purchase) -> None:
    purchase.draft.add(purchase.books.account(purchase.holder, "grudges"), 1)


def forgive(books: Books, session: Session) -> None:
    for row in who_came(session):
        if (held := books.account(row.player, "grudges")).balance:
            books.record(FORGIVEN, "Let a grudge go", about=row.player).add(held, -1)


@seated
def hold_from_a_page(page: Page) -> HttpResponse:
    return page.submit(hold, page.player, title="Hold a grudge")


router = Router(tags=["grudges"])


@router.post("/campaigns/{campaign}/grudges")
def hold_from_the_api(request: HttpRequest, campaign: UUID, key: Key) -> Answer:
    call = Call(request, campaign)
    return call.saved(hold(call.ask(key), call.player))


def count(page: Context) -> dict[str, object]:
    account = page["viewer"].player.accounts.filter(kind="grudges").first()
    return {"grudges": account.balance if account else 0}


CARD = Template(
    '<section class="card" id="grudges"><h2>Grudges: {{ grudges }}</h2>'
    '{% button "Hold one" "hold-grudge" %}</section>'
)

SYSTEM = GameSystem(
    switch=GRUDGES,
    needs=[Need.SESSIONS],
    events=[HELD, FORGIVEN],
    accounts=[AccountKind("grudges", "grudges")],
    effects=[SpendEffect(Effect.declare("grudge", "A grudge"), buy)],
    on_session_end=forgive,
    panels=[
        Panel(Place.HOME, CARD, context=count),
        Panel(Place.TABLE, CARD, context=count, id="grudges", title="Grudges"),
        Panel(Place.RULES, Template("<p>One grudge is forgiven as each session ends.</p>")),
    ],
    routes=[path("grudges", hold_from_a_page, name="hold-grudge")],
    api=[router],
)
