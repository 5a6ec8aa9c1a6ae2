"""An undo in random play, held to the button and the preview that were shown before it."""

from campaigns.actions import corrections
from campaigns.actions.undo_ways import is_offered
from campaigns.ledger.ask import Ask
from campaigns.ledger.errors import CannotUndo, WouldOwe
from campaigns.models import Account, Player
from campaigns.queries.characters import ratings_of
from campaigns.queries.viewer import Viewer
from campaigns.systems.confidence.queries import standings
from rules.errors import NotAllowed
from rules.words import figure, signed

PLAIN = ["currency", "banked", "pool-fortune", "pool-calamity", "fatigue"]


def button_is_shown(player, event):
    """It also proves that the button is there exactly when the undo would not be refused."""
    player = Player.objects.get(pk=player.pk)
    event = player.campaign.events.get(pk=event.pk)
    refusal = corrections.preview(Ask.by(player), [event]).refusal
    shown = is_offered(Viewer(player), event)
    assert shown != isinstance(refusal, CannotUndo | NotAllowed), (event, refusal)
    return shown


def undo_together(player, event):
    """Says yes to just what the preview asked, and checks its figures against the result."""
    ask = Ask.by(player)
    preview = corrections.preview(ask, [event])
    promised, yes = preview.figures, []
    if question := preview.refusal:
        promised, yes = question.figures, list(question.answers)[:1]
    before = numbers(player.campaign)
    try:
        receipt = corrections.undo_event(ask.confirming(*yes), event)
    except WouldOwe as debt:
        receipt = corrections.undo_event(ask.confirming(*yes, *debt.answers), event)
    after = numbers(player.campaign)
    happened = [(was, after[key]) for key, was in before.items() if after.get(key, was) != was]
    shown = [(each.before, each.after) for each in promised]
    assert sorted(shown) == sorted(happened), (event, promised, happened)
    return receipt


def numbers(campaign):
    """All that an undo can move, as the pages' own queries give it."""
    found = {}
    for account in campaign.accounts.all():
        if account.kind in PLAIN:
            found[account] = figure(account.balance)
        elif account.kind == Account.Kind.DEATHS:
            found[account] = "dead" if account.balance else "alive"
    for standing in standings(campaign.parts.filter(accounts__kind="confidence")):
        found[standing.part] = str(standing.held)
    for rating in ratings_of(list(campaign.traits.all())):
        trait = rating.trait
        found[trait, "value"] = "off the sheet" if trait.retired_at else rating.shown
        if not trait.retired_at:
            found[trait, "checks"] = f"{rating.showing} of 10"
            found[trait, "damage"] = signed(rating.damage_bonus)
            found[trait, "choices"] = str(rating.choices_waiting)
    return found
