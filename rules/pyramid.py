"""The numbers 1, 3, 6, 10, … on which both the Fortune Score and levels are built."""

from math import isqrt


def points_for(height: int) -> int:
    return height * (height + 1) // 2


def height(points: int) -> int:
    """The tallest whole pyramid that `points` can build. A debt builds none."""
    return (isqrt(8 * max(0, points) + 1) - 1) // 2
