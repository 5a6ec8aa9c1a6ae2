from io import BytesIO
from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils import timezone

from campaigns.actions import goals, schedule
from campaigns.files.calendars import calendar_of
from campaigns.forms.plans import GameDayForm, GoalForm, NextGameForm, ReplyForm
from campaigns.models import Currency, Player
from campaigns.queries.between_games import BetweenGames
from campaigns.queries.next_game import NextGame, next_game
from campaigns.site import addresses
from campaigns.views.downloads import download
from campaigns.views.page import Page, seated


@seated
def show_next_game(page: Page) -> HttpResponse:
    return page.render("plans/next_game.html", game=_game(page), player=page.player)


@seated
def set_next_game(page: Page) -> HttpResponse:
    form = NextGameForm(page.data, page.campaign)
    return page.submit(schedule.set_next_game, form=form, title="The next game")


@seated
def skip_game(page: Page) -> HttpResponse:
    form = GameDayForm(page.data, initial=_its_day(page))
    return page.submit(
        schedule.skip_game, form=form, title="Call off the next game", button="Call it off"
    )


@seated
def clear_schedule(page: Page) -> HttpResponse:
    return page.submit(schedule.clear_schedule, title="Call off every game", button="Call them off")


@seated
def reply(page: Page, player: UUID) -> HttpResponse:
    form = ReplyForm(page.data, initial=_its_day(page))
    return page.submit(schedule.reply, page.find(Player, player), form=form, title="The next game")


@seated
def calendar(page: Page) -> HttpResponse:
    if (game := _game(page)) is None:
        raise Http404
    home = addresses.for_players(page.request) + page.url("home")
    file = calendar_of(game, timezone.now(), home)
    return download(BytesIO(file), f"{page.campaign}.ics", "text/calendar; charset=utf-8")


@seated
def save_for(page: Page, player: UUID) -> HttpResponse:
    saver = page.find(Player, player)
    offers = BetweenGames.of(page.viewer, saver).out_of_reach
    return page.submit(
        goals.save_for,
        saver,
        form=GoalForm(page.data, offers),
        title="Save for something",
        intro="Nothing is set aside, and only you and the GMs see it."
        if offers
        else "Nothing on offer is out of reach just now.",
    )


@seated
def stop_saving(page: Page, player: UUID, currency: UUID) -> HttpResponse:
    saver, saved = page.find(Player, player), page.find(Currency, currency)
    return page.submit(goals.stop_saving, saver, saved, title="Stop saving", button="Stop")


def _game(page: Page) -> NextGame | None:
    return next_game(page.campaign, timezone.now())


def _its_day(page: Page) -> dict[str, object]:
    return {"day": game.day} if page.data is None and (game := _game(page)) else {}
