"""An include for the costliest parts of a page, drawn once for each set of values.

Without it, home takes half as long again.
"""

from collections.abc import Callable, Hashable
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from operator import attrgetter
from types import SimpleNamespace
from typing import Any
from uuid import UUID

from django import template
from django.db.models import JSONField, Model
from django.template import Context
from django.template.loader import get_template
from django.utils.safestring import SafeString

from campaigns.models import Campaign
from campaigns.views.tags import KEYED_LATER, keyed

MOST_KEPT = 200  # For each campaign. A player's home and Table have about twenty.
CAMPAIGNS_KEPT = 128

# They rise at every write, so with them in the key nothing would ever be found again.
_COUNTERS = ("revision", "last_event")
_settings_of = attrgetter(
    *(field.attname for field in Campaign._meta.concrete_fields if field.name not in _COUNTERS)
)

register = template.Library()


@register.simple_tag(takes_context=True)
def remembered(context: Context, part: str, **values: object) -> SafeString:
    """`{% remembered "points/_card.html" purse=purse %}`, as an include with `only`.

    It is looked up by everything that the values hold, so a change needs no invalidating. Besides
    them the template may read `viewer.is_gm`, `viewer.uses` and the campaign's own fields. It must
    not read the clock, or follow a row's relations to any that it was not given. It may use this
    tag itself.
    """
    viewer, campaign = context["viewer"], context["campaign"]
    drawn = _drawn_for(campaign.pk)
    key = (
        part,
        viewer.is_gm,
        repr(_settings_of(campaign)),
        *values,
        *map(_as_key, values.values()),
    )
    if (pieces := drawn.get(key)) is None:
        seat = SimpleNamespace(is_gm=viewer.is_gm, uses=viewer.uses)
        given = values | {"viewer": seat, "campaign": campaign, "is_remembered": True}
        pieces = get_template(part).render(given).split(KEYED_LATER)
        if len(drawn) >= MOST_KEPT:
            drawn.clear()
        drawn[key] = pieces
    return SafeString(pieces[0] + "".join(keyed(context) + piece for piece in pieces[1:]))


@lru_cache(CAMPAIGNS_KEPT)
def _drawn_for(campaign: UUID) -> dict[Hashable, list[str]]:
    return {}


def _as_key(value: Any) -> Hashable:
    kind: type = type(value)
    return _reader(kind)(value)


@cache
def _reader(kind: type) -> Callable[[Any], Hashable]:
    # A row equals its own older self, so it stands here for its fields.
    if issubclass(kind, Model):
        return _row_reader(kind)
    if issubclass(kind, list | tuple):
        return lambda items: tuple(map(_as_key, items))
    if is_dataclass(kind):
        names = [field.name for field in fields(kind)]
        return lambda whole: tuple(_as_key(getattr(whole, name)) for name in names)
    return lambda plain: plain


def _row_reader(model: type[Model]) -> Callable[[Any], Hashable]:
    columns = model._meta.concrete_fields
    plain = attrgetter(*(each.attname for each in columns if not isinstance(each, JSONField)))
    # JSON is read into lists and dictionaries, which cannot be part of a key.
    nested = [each.attname for each in columns if isinstance(each, JSONField)]
    return lambda row: (plain(row), *(repr(getattr(row, name)) for name in nested))
