from html import escape
from typing import Any

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.models import AwardReason, Currency, Moment
from campaigns.queries import moments
from campaigns.queries.feed import FeedLine
from campaigns.queries.viewer import Viewer
from campaigns.templatetags.history import particulars
from campaigns.views import panels, tags
from campaigns.views.board import tabs
from campaigns.views.board.bowls import BowlRow
from campaigns.views.board.buttons import Button
from campaigns.views.icons import icon
from rules import currency_words

register = template.Library()
register.simple_tag(tabs.all_tabs, takes_context=True, name="board_tabs")
register.simple_tag(panels.titled_panels, takes_context=True)


@register.simple_tag(takes_context=True)
def row_button(context: Context, button: Button, symbol: str, count: str) -> SafeString:
    """A row's − or +. `count` is the id of what a tap changes."""
    look = f"step {'soft' if symbol == 'plus' else ''}"
    face = format_html('{}<span class="visually-hidden">{}</span>', icon(symbol), button.label)
    if button.is_off:
        return format_html('<button class="{}" type="button" disabled>{}</button>', look, face)
    if button.fields is None:
        opens = tags.opens(context, button.route, *button.args)
        return format_html('<a class="button {}" {}>{}</a>', look, opens, face)
    fields: dict[str, Any] = dict(button.fields)
    return tags.counter(
        context,
        face,
        button.route,
        *button.args,
        count=count,
        step=button.step,
        look=look,
        **fields,
    )


@register.simple_tag
def count_id(currency: Currency, row: BowlRow) -> str:
    return f"{currency.slug}-of-{row.holder}"


@register.filter
def in_words(line: FeedLine) -> SafeString:
    """Written out here, since the feed is drawn for every viewer at every tap."""
    # Several names would push what happened out of the strip, so they go in the small print.
    name, names = (line.who, "") if line.is_about_one_holder else ("", line.who)
    who = f"<b>{escape(name)}</b> · " if name else ""
    what = f"<s>{escape(line.label)}</s>" if line.event.is_reversed else escape(line.label)
    small_print = " · ".join(filter(None, [line.summary, names, particulars(line.event)]))
    return SafeString(f"<span>{who}{what}</span> <small>{escape(small_print)}</small>")


@register.filter
def worth(reason: AwardReason) -> str:
    return currency_words.worth(reason.rule)


@register.filter
def is_any_amount(reason: AwardReason) -> bool:
    return currency_words.is_any_amount(reason.rule)


@register.filter
def earlier_numbers(line: FeedLine) -> str:
    return " ".join(str(event.number) for event in line.events[1:])


@register.filter
def has_dice(moment: Moment, viewer: Viewer) -> bool:
    return bool(moments.dice_at(moment.slug, viewer.currencies))
