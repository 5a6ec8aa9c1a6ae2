from typing import Any

from django.http import QueryDict

from campaigns.forms.base import ActionForm, Chips
from campaigns.forms.sheets import SheetForm
from campaigns.models import Proposal
from campaigns.models.stories import Ending
from campaigns.queries.sheets import Sheet
from rules.fortune import StorySize
from rules.systems import System


class EndingField(Chips):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            label="After this chapter",
            choices=[(Ending.CHAPTER, "Next chapter"), (Ending.STORY, "The story ends")],
            coerce=Ending,
            empty_value=None,
            initial=Ending.CHAPTER,
            **kwargs,
        )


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
