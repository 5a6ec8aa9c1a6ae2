from datetime import time

from django import forms
from django.http import QueryDict
from django.utils import timezone

from campaigns.forms.base import FOCUSED, ActionForm, Chips, NoteField, Pick, Readers
from campaigns.models import Campaign, SpendOption
from campaigns.models.plans import MAX_PLACE
from campaigns.queries.next_game import next_game
from campaigns.queries.savings import Saving
from rules.schedule import Repeats
from rules.words import amount_of, figure


class NextGameForm(ActionForm):
    day = forms.DateField(label="Date", widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    at = forms.TimeField(label="Time", widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    place = NoteField(Readers.EVERYONE, max_length=MAX_PLACE)
    repeats = Chips(choices=[(each.value, each.label) for each in Repeats], coerce=Repeats)

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        super().__init__(data, initial={"at": time(19), "repeats": Repeats.ONCE})
        self.fields["at"].help_text = f"In the campaign's time zone, {campaign.time_zone}."
        if last := campaign.schedules.first():
            self.initial = {"at": last.time, "place": last.place, "repeats": last.repeats}
        if game := next_game(campaign, timezone.now()):
            self.initial["day"] = game.day


class GameDayForm(ActionForm):
    day = forms.DateField(widget=forms.HiddenInput)


class ReplyForm(GameDayForm):
    is_coming = Chips(
        label="Are you coming?",
        choices=[("yes", "I'm in"), ("no", "Can't")],
        coerce=lambda answer: answer == "yes",
    )


class GoalForm(ActionForm):
    option = Pick(label="What are you saving for?", widget=forms.RadioSelect(FOCUSED))

    def __init__(self, data: QueryDict | None, savings: list[Saving]) -> None:
        super().__init__(data)
        short = {each.option: each.short_by for each in savings}
        is_mixed = len({option.currency for option in short}) > 1

        def label(option: SpendOption) -> str:
            points = short[option]
            to_go = amount_of(points, option.currency) if is_mixed else figure(points)
            return f"{option} · {to_go} to go"

        self.offer("option", short, label=label)
