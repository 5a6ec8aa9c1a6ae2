from uuid import UUID

from django.http import HttpResponse

from campaigns.actions import characters as actions
from campaigns.forms.base import NameForm
from campaigns.forms.characters import FateForm, HandOverForm, NewCharacterForm
from campaigns.models import Character, Player
from campaigns.queries import characters as queries
from campaigns.queries import wallets
from campaigns.views.page import Page, seated


@seated
def roster(page: Page, player: UUID) -> HttpResponse:
    seat = page.find(Player, player)
    return page.render(
        "characters/roster.html",
        player=seat,
        characters=sorted(
            queries.characters_of(seat), key=lambda each: each.retired_at is not None
        ),
        active=queries.active_character(seat),
    )


@seated
def show(page: Page, character: UUID) -> HttpResponse:
    found = page.find(Character, character, "player")
    return page.render(
        "characters/character.html",
        character=found,
        balances=wallets.of_character(page.viewer, found),
        is_dead=queries.is_dead(found),
        active=queries.active_character(found.player),
        sheet=queries.sheet_of(found) if queries.keeps_sheets(page.viewer) else None,
    )


@seated
def create(page: Page, player: UUID) -> HttpResponse:
    seat = page.find(Player, player)
    return page.submit(
        actions.create_character,
        seat,
        form=NewCharacterForm(page.data, page.viewer),
        template="characters/new.html",
        title="A new character" if seat == page.player else f"A character for {seat}",
        button="Make the character",
        then=lambda receipt: page.url("character", receipt.made),
    )


@seated
def rename(page: Page, character: UUID) -> HttpResponse:
    found = page.find(Character, character)
    form = NameForm(page.data, initial={"name": found.name})
    return page.submit(actions.rename_character, found, form=form, title=f"Rename {found}")


@seated
def choose(page: Page, character: UUID) -> HttpResponse:
    found = page.find(Character, character)
    return page.submit(actions.choose_character, found, title=f"Play {found}", button="Play")


@seated
def hand_over(page: Page, character: UUID) -> HttpResponse:
    found, form = page.find(Character, character), HandOverForm(page.data)
    form.offer("to", page.campaign.players.seated().exclude(pk=found.player_id))
    return page.submit(
        actions.hand_over,
        found,
        form=form,
        title=f"Hand {found} over",
        intro="All that is the character's goes with them. A player's own points stay.",
        button="Hand over",
    )


@seated
def retire(page: Page, character: UUID) -> HttpResponse:
    found = page.find(Character, character)
    return page.submit(actions.retire_character, found, title=f"Retire {found}", button="Retire")


@seated
def reinstate(page: Page, character: UUID) -> HttpResponse:
    found = page.find(Character, character)
    title = f"Bring {found} back"
    return page.submit(actions.reinstate_character, found, title=title, button="Bring back")


@seated
def mark_dead(page: Page, character: UUID) -> HttpResponse:
    found, form = page.find(Character, character), FateForm(page.data)
    title = f"{found} has died"
    return page.submit(
        actions.mark_dead, found, form=form, title=title, button="Mark dead", said=title
    )


@seated
def mark_alive(page: Page, character: UUID) -> HttpResponse:
    found, form = page.find(Character, character), FateForm(page.data)
    title = f"{found} lives again"
    return page.submit(
        actions.mark_alive, found, form=form, title=title, button="Mark alive", said=title
    )
