from django import forms
from django.http import QueryDict

from campaigns.forms.base import ActionForm, NameField, Pick, PickSeveral
from campaigns.models import Campaign, Player, Story
from campaigns.models.stories import MAX_THREAD
from campaigns.systems.stories.queries.stories import castable


class DetailsForm(ActionForm):
    title = NameField()
    thread = forms.URLField(
        label="Link to its thread (optional)",
        required=False,
        max_length=MAX_THREAD,
        assume_scheme="https",
        # A browser's own check would refuse an address pasted without "https://".
        widget=forms.TextInput({"inputmode": "url", "autocapitalize": "none"}),
    )


class OpenStoryForm(DetailsForm):
    guide = Pick(label="Storyguide")
    cast = PickSeveral(label="Who takes part?", required=False, help_text="Others can join later.")
    field_order = ["title", "guide", "cast", "thread"]

    def __init__(self, data: QueryDict | None, opener: Player) -> None:
        super().__init__(data, initial={"guide": opener})
        self.offer("guide", opener.campaign.players.seated())
        self.offer("cast", castable(opener.campaign))


class GuideForm(ActionForm):
    guide = Pick(label="Storyguide")

    def __init__(self, data: QueryDict | None, story: Story) -> None:
        super().__init__(data, initial={"guide": story.guide_id})
        self.offer("guide", story.campaign.players.seated())


class JoinForm(ActionForm):
    cast = PickSeveral(label="Who joins?")

    def __init__(self, data: QueryDict | None, campaign: Campaign, story: Story) -> None:
        super().__init__(data)
        present = story.parts.in_cast().values("character")
        self.takers = list(castable(campaign).exclude(pk__in=present))
        self.offer("cast", self.takers)
