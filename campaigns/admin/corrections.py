"""The only ways in which the host can touch history."""

from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern

from campaigns.actions import corrections, redaction
from campaigns.admin.asking import HostPrompt, route, show
from campaigns.admin.base import Shown, page_of
from campaigns.forms.admin import CorrectionForm, HostReasonForm
from campaigns.ledger.ask import Ask
from campaigns.models import Batch, Campaign, Event, Schedule, Session, SpecialCard
from campaigns.views.visitors import posted
from rules.words import listed


def history_of(campaign: Campaign) -> str:
    return page_of(Event, "changelist", campaign__id__exact=campaign.pk)


def reverse_event(request: HttpRequest, pk: UUID) -> HttpResponse:
    event = get_object_or_404(Event, pk=pk)
    asking = _reversal(request, event.campaign, f"Reverse “{event}”", [event])
    return asking.respond(request, corrections.undo_event, event)


def reverse_batch(request: HttpRequest, pk: UUID) -> HttpResponse:
    batch = get_object_or_404(Batch, pk=pk)
    standing = list(batch.events.standing())
    asking = _reversal(request, batch.campaign, f"Reverse all of {batch}", standing)
    return asking.respond(request, corrections.undo_batch, batch)


def choose_campaign(request: HttpRequest) -> HttpResponse:
    campaigns = Campaign.objects.filter(archived_at=None)
    return show(request, "admin/choose_campaign.html", "Add correction", campaigns=campaigns)


def correct(request: HttpRequest, pk: UUID) -> HttpResponse:
    campaign = get_object_or_404(Campaign, pk=pk)
    return HostPrompt(
        campaign=campaign,
        title=f"Add correction in {campaign}",
        intro="It is added to history as the host's, with your reason. Nothing is overwritten.",
        button="Show the result",
        form=CorrectionForm(campaign, posted(request), initial=request.GET.dict()),
        then=history_of(campaign),
    ).respond(request, corrections.adjust)


def redact(request: HttpRequest, pk: UUID) -> HttpResponse:
    event = get_object_or_404(Event, pk=pk, note__isnull=False)
    return HostPrompt(
        campaign=event.campaign,
        title=f"Redact the note on “{event}”",
        intro=f"{listed(f'“{each}”' for each in (event.note.words, event.note.text) if each)} "
        "will be erased for good. The event and its points stay.",
        button="Redact",
        then=page_of(Event, "change", event.pk),
    ).respond(request, redaction.redact_note, event)


def redact_notes(
    request: HttpRequest, pk: UUID, model: type[Session | Schedule | SpecialCard]
) -> HttpResponse:
    row = get_object_or_404(model, pk=pk)
    return HostPrompt(
        campaign=row.campaign,
        title=f"Redact the notes on {row}",
        intro="They will be erased for good, with every earlier version of them.",
        button="Redact",
        then=page_of(model, "change", pk),
    ).respond(request, redaction.redact_notes_on, row)


class WithNotes(Shown):
    """For a row whose notes the host can redact."""

    def get_urls(self) -> list[URLPattern]:
        view = partial(redact_notes, model=self.model)
        own = route("<uuid:pk>/redact/", view, f"{self.opts.model_name}_redact")
        return [own, *super().get_urls()]

    def tools(self, row: Session | Schedule | SpecialCard) -> dict[str, str]:
        return {"Redact the notes": page_of(type(row), "redact", row.pk)}


def _reversal(
    request: HttpRequest, campaign: Campaign, title: str, events: list[Event]
) -> HostPrompt:
    return HostPrompt(
        campaign=campaign,
        title=title,
        intro="History keeps both what happened and its reversal, with your reason.",
        button="Reverse",
        form=HostReasonForm(posted(request)),
        preview=corrections.preview(Ask.by_host(campaign), events),
        then=history_of(campaign),
    )
