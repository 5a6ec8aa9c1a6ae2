"""Marking one of the campaign's own moments. A mark is one event, whatever it moves."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from campaigns.actions import access, guards
from campaigns.actions.occurrences import Faces, Occurrence, StepOutcome
from campaigns.ledger.books import Books
from campaigns.ledger.events import MOMENT_MARK
from campaigns.ledger.recording import action
from campaigns.models import Currency, Moment, Player
from campaigns.queries.holders import Present
from rules.errors import BadInput, NotAllowed
from rules.words import change_of, counted, moved

MOST_NAMED = 3


@action(access.runs_tonight, name="mark_moment")
def mark_moment(
    books: Books, moment: Moment, *, players: list[Player] | None = None, dice: Faces | None = None
) -> None:
    """For those present, unless `players` are chosen. The app rolls the `dice` left out."""
    guards.in_use(moment)
    currencies = Currency.objects.in_use(books.campaign)
    occurrence = Occurrence(books, moment.slug, currencies, dice)
    record(occurrence, moment, _present(books, players), session=books.session)


def record(occurrence: Occurrence, moment: Moment, present: Present, **fields: Any) -> None:
    """`fields` are those of `Event`."""
    draft = occurrence.books.record(MOMENT_MARK, moment.name, moment=moment, **fields)
    outcomes = [
        occurrence.outcome(holder, currency, len(present.players))
        for holder, currency in occurrence.purses_of(present)
    ]
    for outcome in outcomes:
        outcome.enter_in(draft)
    told = (outcome for outcome in outcomes if outcome.moves and not outcome.currency.secret)
    draft.event.summary = "; ".join(
        " ".join(_words(occurrence, currency, list(together)))
        for currency, together in groupby(told, lambda outcome: outcome.currency)
    )


def _present(books: Books, players: list[Player] | None) -> Present:
    if players is None:
        return Present.at(books.campaign, books.session)
    if not players:
        raise BadInput("Choose at least one player.")
    if not books.ask.is_gm and books.actor in players:
        raise NotAllowed("The session's GM earns nothing tonight.")
    for player in players:
        guards.not_retired(player)
    return Present.of(books.campaign, dict.fromkeys(players))


def _words(
    occurrence: Occurrence, currency: Currency, outcomes: list[StepOutcome]
) -> Iterator[str]:
    if currency.is_shared:
        yield outcomes[0].summary
    elif len(outcomes) <= MOST_NAMED:
        yield f"{currency}:"
        yield ", ".join(f"{each.holder} {moved(each.held, each.after)}" for each in outcomes)
    else:
        yield f"{_in_common(currency, outcomes)} for {counted(len(outcomes), currency.held_by)}"
    if rolls := occurrence.rolls(currency):
        yield f"({rolls})"


def _in_common(currency: Currency, outcomes: list[StepOutcome]) -> str:
    first = outcomes[0]
    if all(each.shift == first.shift for each in outcomes):
        is_capped = any(each.lost for each in outcomes)
        return f"{change_of(first.shift, currency)}{', up to the cap,' if is_capped else ''}"
    if all(each.after == first.after for each in outcomes):
        return f"{currency} now {first.after:,}"
    return f"{currency} changed"
