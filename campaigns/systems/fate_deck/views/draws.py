from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.models import Draw, Player
from campaigns.queries.seating import at_table, who_came
from campaigns.systems.fate_deck.actions import draws
from campaigns.systems.fate_deck.forms import draws as forms
from campaigns.systems.fate_deck.queries import piles as queries
from campaigns.views.page import Page, seated


@seated
def natural_1(page: Page, player: UUID) -> HttpResponse:
    """The table's own way to draw: from the app's deck if there is one."""
    roller = page.find(Player, player)
    return (_from_deck if page.campaign.decks.in_use() else _real_cards)(page, roller)


@seated
def real_cards(page: Page, player: UUID) -> HttpResponse:
    return _real_cards(page, page.find(Player, player))


def _from_deck(page: Page, roller: Player) -> HttpResponse:
    return page.submit(
        draws.draw_from_deck,
        roller,
        title="Natural 1",
        button="Draw two cards" if page.campaign.rulings.gm_also_draws else "Draw a card",
        template="fate_deck/natural_1.html",
        then=lambda receipt: page.url("drawn", receipt.batch.pk),
        roller=roller,
        rollers=_rollers(page),
        from_deck=True,
    )


def _real_cards(page: Page, roller: Player) -> HttpResponse:
    form = forms.TwoCardsForm if page.campaign.rulings.gm_also_draws else forms.OneCardForm
    return page.submit(
        draws.draw_real_cards,
        roller,
        form=form(page.data),
        title="Natural 1",
        button="Lay them before the GM",
        template="fate_deck/natural_1.html",
        roller=roller,
        rollers=_rollers(page),
    )


def _rollers(page: Page) -> list[Player]:
    """Whoever runs the session draws for anyone at the table."""
    session = page.viewer.session
    if not (session and page.viewer.runs_tonight):
        return []
    here = (row.player for row in at_table(who_came(session)))
    return list(dict.fromkeys([page.player, *here]))


@seated
def drawn(page: Page, batch: UUID) -> HttpResponse:
    if not page.campaign.batches.filter(pk=batch).exists():
        raise Http404
    return page.render("fate_deck/drawn.html", draws=queries.drawn_in(batch))


@seated
def play(page: Page, draw: UUID) -> HttpResponse:
    card = page.find(Draw, draw, "event__session")
    form = forms.PlayForm(page.data)
    return page.submit(
        draws.play_card, card, form=form, title=f"Play {card}", button="Play the card"
    )
