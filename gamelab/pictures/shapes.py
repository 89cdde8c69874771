"""The three shapes that pictures are made of. Units are pixels, and y grows downwards."""

from collections.abc import Iterable
from math import hypot
from textwrap import wrap
from typing import NamedTuple, TypeAlias
from unicodedata import east_asian_width

from .palette import FADED, GREY, INK, PAPER, Style

Point: TypeAlias = tuple[float, float]
Bounds: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom


class Box(NamedTuple):
    """A rectangle about its centre. A large radius makes it a disc."""

    x: float
    y: float
    width: float
    height: float
    fill: str = PAPER
    stroke: str = "none"
    radius: float = 0
    dashed: bool = False
    thickness: float = 1.6

    def bounds(self) -> Bounds:
        dx, dy = self.width / 2, self.height / 2
        return self.x - dx, self.y - dy, self.x + dx, self.y + dy

    def styled(self, style: Style) -> "Box":
        return self._replace(**style._asdict())

    def rounding(self) -> float:
        return min(self.radius, self.width / 2, self.height / 2)


class Words(NamedTuple):
    """One line of text, centred on y. `align` is the share of it that lies left of x."""

    x: float
    y: float
    text: str
    size: float = 16
    colour: str = INK
    bold: bool = False
    align: float = 0.5

    def bounds(self) -> Bounds:
        width = text_width(self.text, self.size, self.bold)
        left = self.x - self.align * width
        return left, self.y - 0.65 * self.size, left + width, self.y + 0.65 * self.size


class Arrow(NamedTuple):
    """A curve from (x, y) to (x + dx, y + dy). A positive bend bulges to the right of its way."""

    x: float
    y: float
    dx: float
    dy: float
    bend: float = 0
    colour: str = FADED
    thickness: float = 1.3
    head: bool = True

    def control(self) -> Point:
        """The middle control point of the quadratic Bézier curve."""
        return (
            self.x + self.dx / 2 - self.bend * self.dy,
            self.y + self.dy / 2 + self.bend * self.dx,
        )

    def at(self, t: float) -> Point:
        bulge = 2 * t * (1 - t) * self.bend
        return self.x + t * self.dx - bulge * self.dy, self.y + t * self.dy + bulge * self.dx

    def tip(self) -> list[Point]:
        """The corners of the arrowhead."""
        (cx, cy), x, y = self.control(), self.x + self.dx, self.y + self.dy
        scale = (7 + 1.6 * self.thickness) / (hypot(x - cx, y - cy) or 1)
        u, v = (x - cx) * scale, (y - cy) * scale
        return [(x, y), (x - u - 0.4 * v, y - v + 0.4 * u), (x - u + 0.4 * v, y - v - 0.4 * u)]

    def bounds(self) -> Bounds:
        xs, ys = zip(self.at(0), self.at(0.5), self.at(1), strict=True)
        return min(xs), min(ys), max(xs), max(ys)


Shape: TypeAlias = Box | Words | Arrow


def line(a: Point, b: Point, colour: str = GREY, thickness: float = 1.5) -> Arrow:
    return Arrow(*a, b[0] - a[0], b[1] - a[1], 0, colour, thickness, head=False)


def paragraph(x: float, y: float, text: str, columns: int = 70, size: float = 18) -> list[Shape]:
    """Text wrapped into lines that start at x."""
    lines = [row for part in text.splitlines() for row in wrap(part, columns)]
    return [Words(x, y + 1.45 * size * i, row, size, align=0) for i, row in enumerate(lines)]


def moved(shapes: Iterable[Shape], dx: float, dy: float) -> list[Shape]:
    return [shape._replace(x=shape.x + dx, y=shape.y + dy) for shape in shapes]


def bounds(shapes: Iterable[Shape]) -> Bounds:
    each = [shape.bounds() for shape in shapes] or [(0, 0, 0, 0)]
    lefts, tops, rights, bottoms = zip(*each, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def text_width(text: str, size: float, bold: bool = False) -> float:
    """An estimate for DejaVu Sans, which is wider than most fonts that may stand in for it."""
    return sum(map(_letter_width, text)) * size * (1.13 if bold else 1)


def _letter_width(letter: str) -> float:
    if letter in " iljtfrI.,:;'()[]-!|":
        return 0.36
    if letter in "mwMW@%…" or east_asian_width(letter) in "WF":
        return 1.0
    return 0.64 if letter.isalnum() and not letter.isupper() else 0.78
