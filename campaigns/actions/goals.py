"""A goal sets nothing aside. It only lets home say how far off an option is."""

from campaigns.actions import access, guards
from campaigns.ledger.books import Books
from campaigns.ledger.events import GOAL
from campaigns.ledger.recording import action
from campaigns.models import Currency, Player, SpendOption
from campaigns.queries import secrecy
from campaigns.queries.savings import can_be_saved_for, wanted_by
from rules.errors import BadInput


@action(access.acts_for, name="save_for")
def save_for(books: Books, player: Player, *, option: SpendOption) -> None:
    """It replaces the player's goal in that currency."""
    guards.not_retired(player)
    if not can_be_saved_for(option, books.campaign) or secrecy.hides(option, player):
        raise BadInput(f"“{option}” is not something that {player} can save for.")
    if option.pk not in wanted_by(player):
        goal, _ = books.campaign.goals.get_or_create(player=player, currency=option.currency)
        label = f"Saving for “{option}”"
        draft = books.record(GOAL, label, about=player, currency=option.currency)
        draft.change(goal, option=option, since=draft.event.number)


@action(access.acts_for, name="stop_saving")
def stop_saving(books: Books, player: Player, currency: Currency) -> None:
    if goal := player.goals.filter(currency=currency, option__isnull=False).first():
        label = f"Stopped saving for “{goal.option}”"
        books.record(GOAL, label, about=player, currency=currency).change(goal, option=None)
