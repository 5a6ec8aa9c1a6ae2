from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse

from campaigns.actions import access, links, merges, roles, seats
from campaigns.forms.base import NameForm
from campaigns.forms.people import MergeForm, SeatsForm
from campaigns.ledger.recording import Action, Receipt
from campaigns.models import Player
from campaigns.queries.links import fresh_links, unclaimed_seats
from campaigns.site.heavy.sending import send_to_lane
from campaigns.views.invitations import Invitation
from campaigns.views.page import Page, seated
from campaigns.views.submission import go_to

FEW_CODES = 50


@seated
def people(page: Page) -> HttpResponse:
    everyone = list(page.campaign.players.all())
    return page.render(
        "people/people.html",
        seats=[seat for seat in everyone if not seat.retired_at],
        retired=[seat for seat in everyone if seat.retired_at],
        unclaimed=sum(seat.awaits_link and page.player.outranks(seat) for seat in everyone),
    )


@seated
def seat_links(page: Page) -> HttpResponse:
    access.gm(page.ask)
    if page.request.method == "POST":
        return _make_links_and_return(page)
    waiting = unclaimed_seats(page.campaign, page.player)
    fresh = fresh_links(waiting)
    if len(fresh) > FEW_CODES and (later := send_to_lane(page.request, "Drawing the codes")):
        return later
    return page.render(
        "people/links.html",
        invitations=[Invitation(page.request, link) for link in fresh.values()],
        lacking=[seat.name for seat in waiting if seat not in fresh],
    )


@seated
def seat(page: Page, player: UUID) -> HttpResponse:
    shown = page.find(Player, player)
    access.acts_for(page.ask, shown)
    if page.request.method == "POST":
        return _make_links_and_return(page)
    manages = page.player.outranks(shown)
    link = fresh_links([shown]).get(shown) if manages and shown.awaits_link else None
    invitation = link and Invitation(page.request, link)
    return page.render("people/seat.html", seat=shown, manages=manages, invitation=invitation)


@seated
def add(page: Page) -> HttpResponse:
    form = SeatsForm(page.data)

    def to_their_links(_: Receipt) -> str | None:
        if form.cleaned_data["as_guests"]:
            return None
        links.seat_links(page.ask)
        return page.url("seat-links")

    return page.submit(
        seats.add_players,
        form=form,
        title="Add players",
        button="Add",
        said="Added to the table",
        then=to_their_links,
    )


@seated
def rename(page: Page, player: UUID) -> HttpResponse:
    named = page.find(Player, player)
    form = NameForm(page.data, initial={"name": named.name})
    intro = "Points and history follow the person, not the name."
    return page.submit(seats.rename, named, form=form, title=f"Rename {named}", intro=intro)


@seated
def invite(page: Page, player: UUID) -> HttpResponse:
    return _offer(page, player, seats.invite_guest, "Give {} a link", "They keep what they have.")


@seated
def reissue(page: Page, player: UUID) -> HttpResponse:
    intro = "The old link stops working. The seat keeps its points and history."
    return _offer(page, player, seats.reissue, "Reissue {}'s link", intro)


@seated
def appoint(page: Page, player: UUID) -> HttpResponse:
    intro = "A GM can award, correct and act for anyone, and sees everyone's awards."
    return _offer(page, player, roles.appoint_gm, "Make {} a GM", intro)


@seated
def step_down(page: Page, player: UUID) -> HttpResponse:
    intro = "Links to seats that nobody has taken yet are replaced, since a GM has seen them."
    return _offer(page, player, roles.step_down, "Make {} a player", intro)


@seated
def hand_over(page: Page, player: UUID) -> HttpResponse:
    intro = "You stay on as a GM. Only the new owner can hand it back."
    return _offer(page, player, roles.hand_over, "Hand the campaign to {}", intro)


@seated
def retire(page: Page, player: UUID) -> HttpResponse:
    intro = "They come off every form and lose access. Their points and history are kept."
    return _offer(page, player, roles.retire, "Retire {}", intro)


@seated
def reinstate(page: Page, player: UUID) -> HttpResponse:
    intro = "They get their seat back, with the same points."
    return _offer(page, player, roles.reinstate, "Reinstate {}", intro)


@seated
def merge(page: Page, player: UUID) -> HttpResponse:
    spare = page.find(Player, player)
    return page.submit(
        merges.merge_seats,
        spare,
        form=MergeForm(page.data, spare),
        title=f"Merge {spare} into another seat",
        button="Show the result",
        intro=f"For one person with two seats. {spare}'s points and characters move to the other.",
    )


@seated
def leave(page: Page) -> HttpResponse:
    return page.submit(
        roles.leave,
        title=f"Leave {page.campaign}",
        intro="Your points and history stay, and you can be reinstated.",
        button="Leave",
        then=reverse("campaigns"),
    )


def _offer(page: Page, player: UUID, action: Action[...], title: str, intro: str) -> HttpResponse:
    subject = page.find(Player, player)
    words = title.format(subject)

    def replace_ended_links(_: Receipt) -> None:
        # The action may have changed the asker's own role.
        page.player.refresh_from_db(fields=["role"])
        if page.player.is_gm:
            links.seat_links(page.ask)

    return page.submit(
        action, subject, title=words, button=words, intro=intro, then=replace_ended_links
    )


def _make_links_and_return(page: Page) -> HttpResponse:
    links.seat_links(page.ask)
    return go_to(page.request, page.request.path)
