from django import template
from django.template.defaultfilters import date
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.actions.undo_ways import is_offered
from campaigns.ledger import catalogue
from campaigns.models import Event
from campaigns.queries import notes
from campaigns.queries.history import Line
from campaigns.queries.statements import Statement
from campaigns.queries.viewer import Viewer
from campaigns.views.tags import ago
from rules.words import figure, signed

register = template.Library()


@register.filter
def anchor(event: Event) -> str:
    return f"event-{event.number}"


@register.filter
def who(event: Event) -> str:
    whose = event.subject or event.holder
    return format_html("<b>{}</b> · ", whose) if whose else ""


@register.filter
def what(event: Event) -> str:
    return format_html("<s>{}</s>", event.label) if event.is_reversed else event.label


@register.filter
def particulars(event: Event) -> str:
    """Why, by whom and when."""
    batch = event.batch
    parts = [
        f"“{event.note}”" if event.has_note else "",
        f"{_chance(event)} in the app" if event.by_chance else "",
        f"by {batch.author}" if batch.actor_id is None or batch.actor_id != event.player_id else "",
        f"undone {date(event.reversal.day, 'j M')}" if event.is_reversed else ago(event.at),
    ]
    return " · ".join(filter(None, parts))


def _chance(event: Event) -> str:
    kind = catalogue.kind_named(event.action)
    return kind.chance if kind else "rolled"


@register.filter
def small_print(event: Event) -> str:
    return " · ".join(filter(None, [event.summary, particulars(event)]))


@register.filter
def amount_and_balance(statement: Statement, line: Line) -> SafeString:
    moved = sum(statement.amounts[event] for event in line.events)
    return SafeString(
        f'<span class="amount {"loss" if moved < 0 else "gain"}">{signed(moved)}<small>'
        f'<span class="visually-hidden">leaving </span>{figure(statement.balances[line.event])}'
        "</small></span>"
    )


@register.filter
def labelled_amounts(statement: Statement, line: Line) -> SafeString:
    """Entries with a name of their own, such as what a cap took of an award."""
    entries = (entry for event in line.events for entry in statement.labelled[event])
    amounts = [(label, signed(amount)) for label, amount in entries]
    return format_html_join("", "<small>{}: {}</small>", amounts)


@register.filter
def digest(line: Line) -> str:
    """A holder's lines of a sheet, in short: “5 routine, Best player of the night 4”."""
    standing = [event for event in reversed(line.events) if not event.is_reversed]
    special = [event for event in standing if not event.details.get("routine")]
    routine = sum(event.details["amount"] for event in standing if event not in special)
    parts = [
        f"{figure(routine)} routine" if routine else "",
        *(f"{event.label} {figure(event.details['amount'])}" for event in special),
        f"{undone} undone" if (undone := len(line.events) - len(standing)) else "",
    ]
    return ", ".join(filter(None, parts))


@register.filter
def undoable_by(event: Event, viewer: Viewer) -> bool:
    return is_offered(viewer, event)


@register.filter
def correctable_by(event: Event, viewer: Viewer) -> bool:
    is_open = event.has_note and not viewer.campaign.archived_at
    return is_open and notes.may_correct(viewer.player, event)
