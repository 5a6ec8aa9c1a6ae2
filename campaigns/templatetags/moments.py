from typing import NamedTuple

from django import template

from campaigns.models import Currency, Holder
from campaigns.queries import moments

register = template.Library()


class OwnAmountShown(NamedTuple):
    name: str
    amount: int | str


@register.filter
def own_amount_of(currency: Currency, holder: Holder) -> OwnAmountShown | None:
    if (usual := moments.usual_amount(currency)) is None:
        return None
    own = moments.own_amount(holder, currency)
    return OwnAmountShown(moments.own_name(currency), usual if own is None else own)
