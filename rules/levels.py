"""A table of levels: where each begins, or one for every so many points."""

from bisect import bisect_right
from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    number: int
    began_at: int
    next_at: int | None
    points: int

    @property
    def to_go(self) -> int | None:
        return None if self.next_at is None else self.next_at - self.points

    @property
    def percent(self) -> int:
        if self.next_at is None:
            return 100
        return 100 * max(0, self.points - self.began_at) // (self.next_at - self.began_at)


def level_at(points: int, *, begins: tuple[int, ...] = (), step: int = 0) -> Level | None:
    """None where there are no levels. A debt is still level 1."""
    if step:
        passed = max(0, points) // step
        return Level(passed + 1, passed * step, (passed + 1) * step, points)
    if not begins:
        return None
    number = max(1, bisect_right(begins, points))
    next_at = begins[number] if number < len(begins) else None
    return Level(number, begins[number - 1], next_at, points)
