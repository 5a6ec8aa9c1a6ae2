from typing import NamedTuple

from django import template

from campaigns.models import Currency, Holder, Moment
from campaigns.queries import moments
from campaigns.queries.viewer import Viewer
from rules.moments import Every

register = template.Library()


class Markable(NamedTuple):
    moment: Moment
    has_dice: bool


class OwnAmount(NamedTuple):
    name: str
    amount: int | str


@register.filter
def moments_to_mark(viewer: Viewer) -> list[Markable]:
    if not viewer.runs_tonight or viewer.campaign.archived_at:
        return []
    return [
        Markable(moment, bool(moments.dice_at(moment.slug, viewer.currencies)))
        for moment in moments.in_use(viewer.campaign)
        if moment.every == Every.TAP
    ]


@register.filter
def own_amount_of(currency: Currency, holder: Holder) -> OwnAmount | None:
    if (usual := moments.usual_amount(currency)) is None:
        return None
    own = moments.own_amount(holder, currency)
    return OwnAmount(moments.own_name(currency), usual if own is None else own)
