"""The next game: a GM sets it, and each player says whether they are coming."""

from datetime import date, time, timedelta

from django.utils import timezone

from campaigns.actions import access, guards
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.edits import Editable
from campaigns.ledger.events import REPLY, SCHEDULE_CLEAR, SCHEDULE_SET
from campaigns.ledger.recording import action
from campaigns.models import Player, Schedule
from campaigns.models.plans import MAX_PLACE
from campaigns.queries.next_game import NextGame, next_game
from rules import names
from rules.errors import BadInput, Refusal
from rules.schedule import Repeats

YEARS_AHEAD = 2


class NoSuchGame(Refusal):
    code = "no_such_game"


def _its_details(ask: Ask, subject: object = None) -> list[Editable]:
    game = next_game(ask.campaign, ask.at or timezone.now())
    if game is None:
        return []
    return [
        Editable("day", "Date", game.day),
        Editable("at", "Time", game.schedule.time, lambda at: f"{at:%H:%M}"),
        Editable("place", "Place", game.place),
        Editable("repeats", "Repeats", game.repeats, lambda repeats: Repeats(repeats).label),
    ]


@action(access.gm, name="set_next_game", edits=_its_details)
def set_next_game(
    books: Books, *, day: date, at: time, place: str = "", repeats: Repeats = Repeats.ONCE
) -> None:
    """`day` and `at` are in the campaign's time zone."""
    if day > books.today + timedelta(days=366 * YEARS_AHEAD):
        raise BadInput(f"The next game can be at most {YEARS_AHEAD} years away. Check the year.")
    if day < books.today - timedelta(days=1):
        raise BadInput(f"{day.day} {day:%B %Y} has gone by. Check the date.")
    place = names.note(place, "The place", MAX_PLACE)
    schedule, _ = Schedule.objects.get_or_create(campaign=books.campaign)
    often = "" if repeats == Repeats.ONCE else f", then {repeats.label.lower()}"
    draft = books.record(SCHEDULE_SET, f"Next game: {_in_words(day)} at {at:%H:%M}{often}")
    draft.change(schedule, day=day, hour=at.hour, minute=at.minute, place=place, repeats=repeats)
    game = next_game(books.campaign, books.now)
    if game is None or game.day != day:
        raise BadInput("That time has gone by, or is too near the last session. Pick a later one.")


@action(access.gm, name="skip_game")
def skip_game(books: Books, *, day: date) -> None:
    """Calls off the game on that day. One that repeats goes on from the time after."""
    game = _game_on(books, day)
    draft = books.record(SCHEDULE_CLEAR, f"No game on {_in_words(day)}")
    draft.change(game.schedule, day=game.day_after)


@action(access.gm, name="clear_schedule")
def clear_schedule(books: Books) -> None:
    game = _require_game(books)
    books.record(SCHEDULE_CLEAR, "No game is planned").change(game.schedule, day=None)


@action(access.acts_for, name="reply_to_game")
def reply(books: Books, player: Player, *, day: date, is_coming: bool) -> None:
    """`day` is the one that the player was asked about."""
    guards.not_retired(player)
    _game_on(books, day)
    answer, _ = books.campaign.replies.get_or_create(player=player, day=day)
    if answer.is_coming != is_coming:
        label = f"{'In for' if is_coming else 'Cannot make'} the game on {_in_words(day)}"
        books.record(REPLY, label, about=player).change(answer, is_coming=is_coming)


def _require_game(books: Books) -> NextGame:
    if (game := next_game(books.campaign, books.now)) is None:
        raise NoSuchGame("No game is planned.")
    return game


def _game_on(books: Books, day: date) -> NextGame:
    game = _require_game(books)
    if game.day != day:
        raise NoSuchGame(f"The next game is now on {_in_words(game.day)}.")
    return game


def _in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"
