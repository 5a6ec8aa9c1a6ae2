from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import ActionForm, Chips, NameField, Pick, PickSeveral
from campaigns.forms.sheets import SheetForm
from campaigns.models import Campaign, Player, Proposal, Story
from campaigns.models.stories import MAX_THREAD, Ending
from campaigns.queries.sheets import Sheet
from campaigns.queries.stories import castable
from rules.fortune import StorySize
from rules.systems import System


class EndingField(Chips):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            label="And then?",
            choices=[(Ending.CHAPTER, "Next chapter"), (Ending.STORY, "The story ends")],
            coerce=Ending,
            empty_value=None,
            initial=Ending.CHAPTER,
            **kwargs,
        )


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


class CloseForm(ActionForm):
    ending = EndingField()


class ChapterSheetForm(SheetForm):
    """It opens on what waits for a GM, or else on what is posted, or else on a usual story."""

    ending = EndingField(required=False)

    def __init__(
        self, data: QueryDict | None, sheet: Sheet, waiting: Proposal | None, size: StorySize | None
    ) -> None:
        super().__init__(data, sheet)
        self.sized = [
            cell
            for cell in sheet.cells
            if cell.reason.currency.system == System.FORTUNE
            and cell.reason.routine
            and cell.reason.is_ranged
        ]
        if waiting:
            self.initial.update({c.name: waiting.choices["cells"].get(c.name) for c in sheet.cells})
        elif not sheet.lines:
            size = size or StorySize.USUAL
        for cell in self.sized:
            self.fields[cell.name].widget.attrs["data-sized"] = True
            if size:
                self.initial[cell.name] = size.value

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"ending": self.cleaned_data["ending"]}
