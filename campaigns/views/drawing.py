"""A balance as its table knows it: tokens or a track, in the currency's colour."""

from django.utils.html import escape
from django.utils.safestring import SafeString

from campaigns.models import Currency
from campaigns.views.icons import icon
from rules.currency import CurrencyRule
from rules.looks import MOST_DRAWN, Drawn
from rules.words import amount_of


def tokens(currency: Currency | CurrencyRule, points: int) -> SafeString:
    """`{% tokens currency points %}`. Blank for a number, a debt, or too many to count."""
    if currency.drawn not in (Drawn.TOKENS, Drawn.TRACK) or not 0 <= points <= MOST_DRAWN:
        return SafeString("")
    cap = currency.cap
    places = cap if cap and cap <= MOST_DRAWN else 1
    held = f'<i class="on">{icon(currency.icon) if currency.drawn == Drawn.TOKENS else ""}</i>'
    name = currency.name
    spoken = f"{points} of {amount_of(cap, name)}" if cap else amount_of(points, name)
    return SafeString(
        f'<span class="{escape(currency.drawn)} tint-{escape(currency.colour)}" role="img" '
        f'aria-label="{escape(spoken)}">'
        f"{held * points}{'<i></i>' * (places - points)}</span>"
    )


def emblem(look: Currency | CurrencyRule) -> SafeString:
    """`{% emblem currency %}`: its icon on its colour, to stand beside its name."""
    return SafeString(f'<span class="emblem tint-{escape(look.colour)}">{icon(look.icon)}</span>')
