"""Boxes in a picture: left, top, right and bottom, in pixels."""

import math

Box = tuple[float, float, float, float]
MOSTLY = 0.6


def area(box: Box) -> float:
    return max(0.0, box[2] - box[0]) * max(0.0, box[3] - box[1])


def overlap(one: Box, other: Box) -> float:
    """Intersection over union."""
    shared = _shared_area(one, other)
    return shared and shared / (area(one) + area(other) - shared)


def are_one(one: Box, other: Box) -> bool:
    """Whether either lies mostly within the other, as two guesses at one body do."""
    return max(share_within(one, other), share_within(other, one)) >= MOSTLY


def share_within(inner: Box, outer: Box) -> float:
    shared = _shared_area(inner, outer)
    return shared and shared / area(inner)


def aspect(box: Box) -> float:
    """Width over height."""
    return (box[2] - box[0]) / (box[3] - box[1])


def square_round(box: Box, sizes: float, limits_px: tuple[float, float] = (1, math.inf)) -> Box:
    """With a side of `sizes` times the box's longer one, within the limits."""
    side = sizes * max(box[2] - box[0], box[3] - box[1])
    x, y, reach = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2, min(max(side, limits_px[0]), limits_px[1]) / 2
    return x - reach, y - reach, x + reach, y + reach


def _shared_area(one: Box, other: Box) -> float:
    return area((max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])))
