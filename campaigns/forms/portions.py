"""A form too long for one page is drawn a portion at a time, and still saved whole.

What was typed in the other portions travels in hidden inputs. See `templates/_portions.html`.
"""

from collections.abc import Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

from django.http import QueryDict
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from campaigns.models import Record

MOST_FIELDS = 2000
TURN_TO = "turn_to"
_DRAWN = "drawn"

R = TypeVar("R", bound=Record)


class PortionTab(NamedTuple):
    key: str
    label: str
    is_current: bool


class Portions(Generic[R]):
    """`sizes` counts the fields of each row, such as a currency. No row is ever split."""

    def __init__(self, sizes: Mapping[R, int], sent: QueryDict) -> None:
        self._all = _divided(sizes)
        self._drawn = sent.getlist(_DRAWN)
        wanted = sent.get(TURN_TO) or next(iter(self._drawn), "")
        self.current = next(
            (rows for rows in self._all if wanted in (str(row.pk) for row in rows)), self._all[0]
        )

    @property
    def are_several(self) -> bool:
        return len(self._all) > 1

    @property
    def tabs(self) -> list[PortionTab]:
        return [
            PortionTab(str(rows[0].pk), _label(rows), rows is self.current) for rows in self._all
        ]

    def was_drawn(self, row: R) -> bool:
        """On the page that was sent. One that does not say had every row."""
        return not self._drawn or str(row.pk) in self._drawn


def carried(values: Iterable[tuple[str, object]]) -> SafeString:
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', values)


def _divided(sizes: Mapping[R, int]) -> list[list[R]]:
    portions: list[list[R]] = [[]]
    fields = 0
    for row, size in sizes.items():
        if fields and fields + size > MOST_FIELDS:
            portions.append([])
            fields = 0
        portions[-1].append(row)
        fields += size
    return portions


def _label(rows: list[R]) -> str:
    return str(rows[0]) if len(rows) == 1 else f"{rows[0]} to {rows[-1]}"
