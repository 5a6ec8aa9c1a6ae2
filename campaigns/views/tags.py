"""Template tags that every page may use without loading them."""

from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache
from html import escape
from secrets import token_hex
from typing import Any
from urllib.parse import urlencode
from zlib import crc32

from django import template
from django.template import Context
from django.urls import get_script_prefix, reverse
from django.utils import timezone
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

from campaigns.views import drawing, panels
from campaigns.views.icons import icon
from rules import words

KEYED_LATER = SafeString("<!-- keyed -->")

register = template.Library()
register.filter(words.signed)
register.filter(words.figure)
register.filter(words.amount_of)
register.filter(words.change_of)
register.filter(words.name_after)
register.filter(words.listed)
register.simple_tag(icon)
register.simple_tag(drawing.tokens)
register.simple_tag(drawing.emblem)
register.simple_tag(panels.panels, takes_context=True)
register.simple_tag(panels.first_panel, takes_context=True)
register.simple_tag(panels.panels_of, takes_context=True)


@register.simple_tag(takes_context=True)
def at(context: Context, route: str, *args: object, **query: object) -> str:
    """`{% at "statement" holder currency %}`: a URL in this campaign. Rows stand for their ids."""
    url = _address(get_script_prefix(), route, *map(_id, (context["campaign"], *args)))
    given = query and {name: _id(each) for name, each in query.items() if each not in (None, "")}
    return f"{url}?{urlencode(given)}" if given else url


@register.simple_tag(takes_context=True)
def opens(context: Context, route: str, *args: object, **query: object) -> SafeString:
    """`<a {% opens "adjust" … %}>`: an action's form, in the dialog if there is JavaScript."""
    url = escape(at(context, route, *args, **query))
    return SafeString(f'href="{url}" hx-get="{url}"')


@register.simple_tag(takes_context=True)
def posts(context: Context, route: str, *args: object) -> SafeString:
    """`<form {% posts "spend" … %}>{% keyed %}…</form>`: a form of the page's own design."""
    return _posts(at(context, route, *args))


@register.simple_tag(takes_context=True)
def keyed(context: Context) -> SafeString:
    if context.get("is_remembered"):
        return KEYED_LATER
    return SafeString(
        f'<input type="hidden" name="csrfmiddlewaretoken" value="{context["csrf_token"]}">'
        f'<input type="hidden" name="key" value="{token_hex(16)}">'
    )


@register.simple_tag(takes_context=True)
def button(
    context: Context,
    text: str,
    route: str,
    *args: object,
    look: str = "",
    label: str = "",
    symbol: str = "",
    **fields: object,
) -> SafeString:
    """A one-tap action. `label` completes its spoken name; other keywords are posted fields."""
    return _one_tap(context, at(context, route, *args), fields, _face(text, look, label, symbol))


@register.simple_tag(takes_context=True)
def counter(
    context: Context,
    text: str,
    route: str,
    *args: object,
    count: object,
    step: int = 1,
    look: str = "",
    label: str = "",
    symbol: str = "",
    **fields: object,
) -> SafeString:
    """A `button` whose every tap counts, at once adding `step` to the element with id `count`."""
    url, face = at(context, route, *args), _face(text, look, label, symbol)
    counts = f' data-counter="{escape(str(count))}" data-step="{step:d}"'
    return _one_tap(context, url, fields, face, counts)


@register.filter
def ago(moment: datetime) -> str:
    minutes = int((timezone.now() - moment).total_seconds() // 60)
    if minutes < 60:
        return f"{minutes} min ago" if minutes > 0 else "just now"
    local = timezone.localtime(moment)
    return f"{local:%H:%M}" if minutes < 12 * 60 else f"{local.day} {local:%b, %H:%M}"


@lru_cache(4096)
def _address(prefix: str, route: str, *ids: object) -> str:
    """Reversing was a fifteenth of a page's time. `reverse` reads the `prefix` for itself."""
    return reverse(route, args=ids)


def _one_tap(
    context: Context, url: str, fields: Mapping[str, object], face: str, attributes: str = ""
) -> SafeString:
    hidden = _hidden({name: _id(value) for name, value in fields.items()})
    opening = f"<form {_posts(url, hidden)}{attributes}>"
    return SafeString(f"{opening}{keyed(context)}{hidden}{face}</form>")


def _face(text: str, look: str, label: str, symbol: str) -> str:
    spoken = f'<span class="visually-hidden"> {escape(str(label))}</span>' if label else ""
    shown = (icon(symbol) if symbol else "") + conditional_escape(text)
    return f'<button class="{escape(look)}">{shown}{spoken}</button>'


def _posts(url: str, fields: str = "") -> SafeString:
    # A refresh matches forms by id, so that what is half typed stays in its own form.
    identity = crc32((url + fields).encode())
    url = escape(url)
    return SafeString(f'id="f{identity}" method="post" action="{url}" hx-post="{url}"')


def _hidden(fields: Mapping[str, Any]) -> SafeString:
    inputs = (
        f'<input type="hidden" name="{name}" value="{escape(str(value))}">'
        for name, value in fields.items()
    )
    return SafeString("".join(inputs))


def _id(value: object) -> object:
    return getattr(value, "id", value)
