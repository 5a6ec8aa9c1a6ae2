from uuid import uuid4

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns.actions import campaigns, links
from campaigns.forms.campaigns import GamesForm, NewCampaignForm, StartingFrom
from campaigns.ledger.ask import Ask
from campaigns.models import Person, Player
from campaigns.views.page import Page, seated
from campaigns.views.visitors import posted, signed_in, submit, visitor


@never_cache
def front(request: HttpRequest) -> HttpResponse:
    if (person := visitor(request)) is None:
        return redirect("sign-in")
    seats = _seats(person)
    playing = [seat for seat in seats if not seat.campaign.archived_at]
    if len(playing) == 1:
        return redirect("home", playing[0].campaign_id)
    return redirect("new-campaign" if person.is_host and not seats else "campaigns")


@signed_in
def listing(request: HttpRequest, person: Person) -> HttpResponse:
    context = {"seats": _seats(person), "may_start": campaigns.may_start(person)}
    return render(request, "people/campaigns.html", context)


@signed_in
def new(request: HttpRequest, person: Person) -> HttpResponse:
    campaigns.require_may_start(person)
    games = GamesForm(request.GET if "way" in request.GET else None, initial=_ticked(request))
    if request.method != "POST" and not games.is_valid():
        return render(request, "people/what_you_play.html", {"form": games})
    known_as = person.name if person.seats.exists() else ""
    chosen = games.cleaned_data if games.is_valid() else {}
    form = NewCampaignForm(posted(request), initial={"owner": known_as, **chosen})

    def save() -> HttpResponse:
        plan = form.plan()
        campaign = campaigns.start_campaign(person, plan, request.POST.get("key") or uuid4().hex)
        links.seat_links(Ask.by(campaign.players.owner()))
        if form.cleaned_data["way"] == StartingFrom.SPREADSHEET:
            return redirect("import", campaign.pk)
        if form.cleaned_data["own_points"]:
            own = campaign.currencies.latest("position")
            return redirect("currency-settings", campaign.pk, own.pk)
        return redirect("seat-links" if plan.players else "people", campaign.pk)

    return submit(request, form, save, "people/new_campaign.html")


def _ticked(request: HttpRequest) -> dict[str, list[str]]:
    """For someone who has come back from the second step."""
    return {"packs": request.GET.getlist("packs")}


@seated
def archive(page: Page) -> HttpResponse:
    return page.submit(
        campaigns.archive,
        title=f"Archive {page.campaign}",
        intro="Everyone can still read it, and nobody can add to it until you bring it back.",
        button="Archive",
    )


@seated
def unarchive(page: Page) -> HttpResponse:
    return page.submit(
        campaigns.unarchive, title=f"Bring {page.campaign} back", button="Bring back"
    )


def _seats(person: Person) -> list[Player]:
    seats = person.seats.seated().select_related("campaign").order_by("campaign__name")
    return sorted(seats, key=lambda seat: bool(seat.campaign.archived_at))
