from typing import Any

from django.http import QueryDict

from campaigns.forms.base import ActionForm, Chips
from campaigns.forms.sheets import SheetForm
from campaigns.models import Chapter
from campaigns.models.stories import Ending
from campaigns.systems.stories.queries import awards
from campaigns.systems.stories.queries.stories import sheet_for
from rules.fortune import StorySize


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
    """A `size` fills it in for someone without JavaScript, as if they had typed it."""

    ending = EndingField(required=False)

    def __init__(self, data: QueryDict | None, chapter: Chapter, size: StorySize | None) -> None:
        sheet = sheet_for(chapter)
        super().__init__(data, sheet, awards.snapshot(chapter, sheet))
        self.sized = [c for c in awards.sized(sheet) if c.reason.currency in self.portions.current]
        for cell in self.sized:
            self.fields[cell.name].widget.attrs["data-sized"] = True
            if size:
                self.initial[cell.name] = size.value

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"ending": self.cleaned_data["ending"]}
