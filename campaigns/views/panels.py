"""The template tags that draw the game systems' panels."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.template import Context, Template
from django.utils.safestring import SafeString

from campaigns import registry
from campaigns.registry.panels import Panel, Place
from rules.systems import System


class DrawnPanel(NamedTuple):
    panel: Panel
    html: SafeString
    attention: str


def panels(context: Context, place: str, **values: object) -> SafeString:
    """`{% panels "home" %}`: what the campaign's systems draw there. Keywords are variables."""
    found = registry.panels_at(context["campaign"], Place(place))
    return SafeString("\n".join(_draw(found, context, values)))


def first_panel(context: Context, place: str) -> SafeString:
    """For a place with room for one. With `as`, the page can draw its own if there is none."""
    found = registry.panels_at(context["campaign"], Place(place))
    return SafeString(next(_draw(found, context, {}), ""))


def panels_of(context: Context, switch: System, place: str) -> SafeString:
    """`{% panels_of system "rules" %}`: what that one system draws there."""
    return SafeString("\n".join(_draw(registry.panels_of(switch, Place(place)), context, {})))


def titled_panels(context: Context, place: str) -> list[DrawnPanel]:
    """Each on its own, for a page that makes tabs of them."""
    found = registry.panels_at(context["campaign"], Place(place))
    return list(_each_drawn(found, context, {}))


def _draw(found: Iterable[Panel], context: Context, values: dict[str, object]) -> Iterator[str]:
    return (each.html for each in _each_drawn(found, context, values))


def _each_drawn(
    found: Iterable[Panel], context: Context, values: dict[str, object]
) -> Iterator[DrawnPanel]:
    for panel in found:
        with context.push(values) as own:
            if panel.when and not panel.when(context):
                continue
            if panel.context:
                own.update(panel.context(context))
            html = _template_of(panel, context).render(context).strip()
            attention = panel.attention(context) if panel.attention else ""
        if html:
            yield DrawnPanel(panel, SafeString(html), attention)


def _template_of(panel: Panel, context: Context) -> Template:
    if isinstance(panel.template, Template):
        return panel.template
    assert context.template is not None
    return context.template.engine.get_template(panel.template)
