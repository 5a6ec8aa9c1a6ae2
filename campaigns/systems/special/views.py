from uuid import UUID

from django.forms import model_to_dict
from django.http import HttpResponse

from campaigns.ledger.recording import Receipt
from campaigns.models import Special, SpecialCard
from campaigns.systems.special import actions, forms, queries
from campaigns.views.page import Page, seated
from rules import special as rules


@seated
def steps(page: Page, special: UUID) -> HttpResponse:
    """It shows only what is stored, so it can be left, resumed and reloaded."""
    making = page.find(Special, special, "player", "character", "purchase__reversal")
    cards = queries.cards(making)
    level, rulings = making.level, page.campaign.rulings
    return page.render(
        "special/steps.html",
        special=making,
        cards=cards,
        to_draw=rules.CARDS - len(cards),
        start=rules.start(level, rulings) if level else None,
        has_deck=page.viewer.uses["fate_deck"] and page.campaign.decks.in_use(),
        may_act=page.viewer.is_gm or making.player == page.player,
        may_adjust=page.viewer.is_gm or (page.viewer.runs_tonight and making.player != page.player),
    )


@seated
def roll_level(page: Page, special: UUID) -> HttpResponse:
    making, form = page.find(Special, special), forms.LevelRollForm(page.data)
    return page.submit(actions.roll_level, making, form=form, title="Roll the level")


@seated
def add_card(page: Page, special: UUID) -> HttpResponse:
    making = page.find(Special, special)
    form = forms.NextCardForm(page.data, initial={"position": len(queries.cards(making)) + 1})
    return page.submit(actions.add_real_card, making, form=form, title="The next card")


@seated
def draw_cards(page: Page, special: UUID) -> HttpResponse:
    making = page.find(Special, special)
    return page.submit(
        actions.draw_cards,
        making,
        title="Draw the cards",
        button="Draw",
        said="The cards are drawn.",
    )


@seated
def annotate(page: Page, card: UUID) -> HttpResponse:
    row = page.find(SpecialCard, card, "event")
    form = forms.CardNoteForm if row.event.by_chance else forms.RealCardNoteForm
    return page.submit(
        actions.annotate_card,
        row,
        form=form(page.data, initial=model_to_dict(row)),
        title=f"Card {row.position}: {row}",
    )


@seated
def adjust_level(page: Page, special: UUID) -> HttpResponse:
    making = page.find(Special, special)
    form = forms.FinalLevelForm(page.data, initial={"level": making.level})
    return page.submit(actions.adjust_level, making, form=form, title="Adjust the level")


@seated
def finish(page: Page, special: UUID) -> HttpResponse:
    making = page.find(Special, special)
    return page.submit(
        actions.finish,
        making,
        form=forms.FinishForm(page.data, initial={"level": making.level}),
        title="Make the character",
        button="Make the character",
        then=lambda receipt: page.url("character", receipt.made),
    )


def after_buying(page: Page, receipt: Receipt) -> str:
    """One that waits for the GM will be offered on the buyer's page."""
    special = page.campaign.specials.filter(purchase__in=receipt.events).first()
    return page.url("special", special.pk) if special else page.url("home")
