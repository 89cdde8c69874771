"""The way that an edge takes from one vertex to another, round those in between."""

from math import hypot
from typing import Any

import numpy as np

from .shapes import Arrow, Box, Point

BULGES = (0, 26, -26, 40, -40, 54, -54, 70, -70, 90, -90, 120, -120)  # pixels off the straight way
ALONG: Any = np.linspace(0.03, 0.97, 32)


def arc(tail: Box, end: Point, bend: float) -> Arrow:
    """An arc of a number line, from the top or bottom of one vertex to that of another."""
    y = tail.y - np.sign(bend) * (tail.height / 2 + 1)
    x = tail.x - 5
    return Arrow(x, float(y), end[0] + 5 - x, 0, bend)


def route(tail: Box, head: Box, centres: np.ndarray | None, two_way: bool) -> Arrow:
    """The straightest arrow that meets the fewest vertices. With no centres, a quick guess."""
    if tail == head:
        return Arrow(tail.x + tail.width / 2, tail.y - 7, -15, -17, 2.2)
    length = hypot(head.x - tail.x, head.y - tail.y)
    if centres is None:
        return _between(tail, head, 0 if length < 150 and not two_way else 0.16)
    reach = np.array([tail.width / 2 + 3, tail.height / 2 + 3])
    others = centres[(centres != tail[:2]).any(1) & (centres != head[:2]).any(1)]
    tried = []
    for bulge in (16, *BULGES[1::2]) if two_way else BULGES:
        arrow = _between(tail, head, 2 * bulge / max(length, 1))
        points = np.array(arrow.at(ALONG)).T
        hits = (abs(points[:, None] - others) < reach).all(2).any(0).sum()
        if hits == 0:
            return arrow
        tried.append((hits + abs(bulge) / 100, arrow))
    return min(tried)[1]


def _between(tail: Box, head: Box, bend: float) -> Arrow:
    control = Arrow(tail.x, tail.y, head.x - tail.x, head.y - tail.y, bend).control()
    (x, y), (u, v) = _border(tail, control), _border(head, control)
    return Arrow(x, y, u - x, v - y, bend)


def _border(box: Box, towards: Point) -> Point:
    """Where a ray from the centre leaves the box, taken as half way between round and square."""
    dx, dy = towards[0] - box.x, towards[1] - box.y
    size = ((dx / (box.width / 2 + 2)) ** 4 + (dy / (box.height / 2 + 2)) ** 4) ** 0.25 or 1
    return box.x + dx / size, box.y + dy / size
