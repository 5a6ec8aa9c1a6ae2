"""The part of a sheet that was imported before it grew."""

from collections.abc import Mapping
from typing import NamedTuple

from campaigns.models import Campaign, Event
from campaigns.queries import imports
from rules.imports import MatchedLine, overlap


class Overlap(NamedTuple):
    """`places` are those of the sheet's lines. `gone` counts earlier lines that it has lost."""

    places: set[int]
    headings: list[Event]
    gone: int


def find_overlap(campaign: Campaign, facts: Mapping[int, MatchedLine]) -> Overlap:
    places, headings, gone = set[int](), [], 0
    for heading in imports.standing_imports(campaign) if facts else []:
        earlier = imports.imported_lines(heading)
        rest = {place: fact for place, fact in facts.items() if place not in places}
        if found := overlap(rest, earlier, heading.day):
            places |= found
            headings.append(heading)
            gone += len(earlier) - len(found)
    return Overlap(places, headings, gone)
