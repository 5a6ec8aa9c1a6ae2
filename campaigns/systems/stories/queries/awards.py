"""What a chapter's award sheet opens with."""

from dataclasses import replace

from campaigns.models import Chapter
from campaigns.queries import snapshots
from campaigns.queries.sheets import Cell, Cells, Sheet
from campaigns.queries.snapshots import Snapshot
from campaigns.systems.stories.queries.stories import waiting_awards
from rules.fortune import StorySize
from rules.systems import System


def snapshot(chapter: Chapter, sheet: Sheet) -> Snapshot:
    """It opens on what waits for a GM, or else on what is posted, or else on a usual story."""
    values: Cells = sheet.starting_values
    if waiting := waiting_awards(chapter):
        values = {name: waiting.choices["cells"].get(name) or 0 for name in values}
    elif not sheet.lines:
        values |= {cell.name: StorySize.USUAL.value for cell in sized(sheet)}
    taken = snapshots.take(sheet, values)
    stands = "closed" if chapter.closed_at else "open"
    return replace(taken, terms=taken.terms | {"chapter": ("The chapter", stands)})


def sized(sheet: Sheet) -> list[Cell]:
    """The cells that Slight, Usual and Epic fill."""
    return [
        cell
        for cell in sheet.cells
        if cell.reason.currency.system == System.FORTUNE
        and cell.reason.routine
        and cell.reason.is_ranged
    ]
