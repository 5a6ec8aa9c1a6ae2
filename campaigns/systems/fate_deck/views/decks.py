from functools import partial
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse, HttpResponseRedirect

from campaigns.actions import access
from campaigns.models import Card, Deck
from campaigns.site.heavy.sending import FEW_BYTES, is_large, send_to_lane
from campaigns.systems.fate_deck.actions import decks
from campaigns.systems.fate_deck.files.looking_up import look_up_some
from campaigns.systems.fate_deck.forms import decks as forms
from campaigns.systems.fate_deck.queries.decks import LookUp, Split, listing
from campaigns.systems.fate_deck.queries.piles import Piles
from campaigns.systems.fate_deck.views import deck_sources
from campaigns.views.page import Page, seated
from campaigns.views.submission import REFUSED, go_to
from rules import names
from rules.errors import Refusal
from rules.fate_deck import MAX_CARD_NAME
from rules.systems import System

CARDS_A_PAGE = 50


@seated
def deck(page: Page) -> HttpResponse:
    _require_the_system(page)
    preview = page.campaign.decks.preview() if page.viewer.is_gm else None
    if (in_use := page.campaign.decks.in_use()) is None:
        return page.render("fate_deck/deck.html", preview=preview)
    return _show(page, in_use, "fate_deck/deck.html", preview=preview, piles=Piles.of(in_use))


@seated
def preview(page: Page) -> HttpResponse:
    access.gm(page.ask)
    _require_the_system(page)
    if (previewed := page.campaign.decks.preview()) is None:
        return HttpResponseRedirect(page.url("deck"))
    source = deck_sources.recall(page, previewed)
    reread = forms.RereadForm(initial={"encoding": source.get("encoding")})
    return _show(page, previewed, "fate_deck/preview.html", source=source, reread=reread)


def _show(page: Page, shown: Deck, template: str, **context: object) -> HttpResponse:
    search = names.key(page.request.GET.get("q", "")[:MAX_CARD_NAME])
    cards = Paginator(listing(shown, search), CARDS_A_PAGE).get_page(page.request.GET.get("page"))
    context |= {"deck": shown, "split": Split.of(shown), "look_up": LookUp.of(shown)}
    return page.render(template, status=200, cards=cards, search=search, **context)


def _require_the_system(page: Page) -> None:
    if not page.campaign.uses(System.FATE_DECK):
        raise Http404


@seated
def from_counts(page: Page) -> HttpResponse:
    return page.submit(
        decks.preview_deck,
        form=forms.CountsForm(page.data),
        title="Cards of each colour",
        button="Preview",
        template="fate_deck/counts.html",
        then=page.url("deck-preview"),
        said="Here is the preview.",
    )


@seated
def from_list(page: Page) -> HttpResponse:
    access.gm(page.ask)
    if is_large(page.request) and (later := send_to_lane(page.request, "Reading the list")):
        return later
    form = forms.ListForm(page.data, page.request.FILES or None)
    return _preview_list(page, form, title="A list of cards")


@seated
def in_another_encoding(page: Page) -> HttpResponse:
    kept = deck_sources.kept_file(page)
    is_long = kept and len(kept.content) > FEW_BYTES
    if is_long and (later := send_to_lane(page.request, "Reading the list")):
        return later
    form = forms.RereadForm(page.data, upload=kept)
    return _preview_list(page, form, title="Read the list again")


def _preview_list(page: Page, form: forms.ListForm | forms.RereadForm, title: str) -> HttpResponse:
    return page.submit(
        decks.preview_deck,
        form=form,
        title=title,
        button="Preview",
        then=partial(deck_sources.remember, page, form),
        said="Here is the preview.",
    )


@seated
def use(page: Page, deck: UUID) -> HttpResponse:
    previewed, then = page.find(Deck, deck), page.url("deck")
    return page.submit(decks.use_deck, previewed, title="Use this deck", button="Use it", then=then)


@seated
def discard(page: Page) -> HttpResponse:
    return page.submit(
        decks.discard_preview,
        title="Discard the preview",
        button="Discard",
        then=page.url("deck"),
        said="The preview is gone.",
    )


@seated
def put_away(page: Page) -> HttpResponse:
    return page.submit(decks.use_real_cards, title="Go back to real cards", button="Use real cards")


@seated
def set_colour(page: Page, card: UUID) -> HttpResponse:
    row = page.find(Card, card)
    return page.submit(
        decks.set_colour,
        row,
        form=forms.ColourForm(page.data),
        title=row.name or "Change these cards' colour",
        template="fate_deck/colour.html",
        said="The colour is set.",
    )


@seated
def look_up(page: Page, deck: UUID) -> HttpResponse:
    """Each post asks about one batch. With JavaScript, the page posts again until none is left."""
    access.gm(page.ask)
    _require_the_system(page)
    asked_about, refusal = page.find(Deck, deck), None
    back = page.url("deck-preview" if asked_about.is_preview else "deck")
    if page.data is not None:
        try:
            look_up_some(page.ask, asked_about)
        except Refusal as error:
            refusal = error
    if not (progress := LookUp.of(asked_about)).to_ask:
        messages.success(page.request, "The look-up is done.")
        return go_to(page.request, back)
    return page.render(
        "fate_deck/look_up.html",
        status=REFUSED if refusal else 200,
        title="Look up on Scryfall",
        progress=progress,
        refusal=refusal,
        is_running=page.data is not None and not refusal,
        way_back=back,
    )
