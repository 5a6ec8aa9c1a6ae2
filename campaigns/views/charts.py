"""The geometry of a statement's step chart."""

from dataclasses import dataclass
from datetime import date

WIDTH, TOP, BOTTOM = 320, 12, 108


@dataclass(frozen=True)
class StepChart:
    line: str
    floor: float
    marks: list[tuple[int, float]]
    first: date
    last: date
    lowest: int
    highest: int


def step_chart(points: list[tuple[date, int]]) -> StepChart:
    balances = [balance for _, balance in points]
    low, high = min(0, *balances), max(1, *balances)

    def y(balance: int) -> float:
        return round(BOTTOM - (balance - low) / (high - low) * (BOTTOM - TOP), 1)

    width = WIDTH / (len(balances) + 1)
    steps = "".join(f"H{place * width:.1f}V{y(each)}" for place, each in enumerate(balances, 1))
    every = _round_step(high - low)
    marks = [(mark, y(mark)) for mark in range(-(-low // every) * every, high + 1, every) if mark]
    days = [day for day, _ in points]
    return StepChart(
        f"M0 {y(0)}{steps}H{WIDTH}", y(0), marks, min(days), max(days), min(balances), max(balances)
    )


def _round_step(span: int) -> int:
    """1, 2 or 5 times a power of ten, giving at most three grid lines."""
    scale = 10 ** max(0, len(str(span)) - 2)
    return int(next(n * scale for n in (1, 2, 5, 10, 20, 50) if span // (n * scale) <= 3))
