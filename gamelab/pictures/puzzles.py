"""Pictures for the games of lessons 05 and 07 that are not about heaps."""

from collections.abc import Iterable
from math import cos, pi, sin
from typing import Any

from ..core.positions import as_heaps, as_whole, each_heap, unpacked
from ..support.wording import counted, listing
from .palette import BLUE, GREY, INK, ORANGE, PALE_BLUE, PALE_ORANGE, PAPER
from .picture import Picture
from .shapes import Box, Point, Shape, Words, line, paragraph
from .stones import check_pieces


def polygon(corners: int, diagonals: Iterable[tuple[int, int]] = ()) -> Picture:
    """A convex polygon with corners 0, 1, 2, ... and some of its diagonals."""
    at = _circle(as_whole(corners, "The number of corners", least=3))
    drawn = list(diagonals)
    shapes: list[Shape] = [line(at[i - 1], at[i], GREY, 2) for i in range(corners)]
    shapes += [line(at[a % corners], at[b % corners], BLUE, 3) for a, b in drawn]
    shapes += [Box(x, y, 30, 30, PAPER, GREY, 15) for x, y in at]
    shapes += [Words(x, y, str(i)) for i, (x, y) in enumerate(at)]
    said = f"{counted(corners, 'corner')} and {counted(len(drawn), 'diagonal')}"
    return Picture(shapes + _caption(at, said), f"a polygon with {said}")


def last_digit(number: int, divisor: int) -> Picture:
    """The remainders that can be reached by writing one more digit after a number."""
    number = as_whole(number, "The number")
    at = _circle(as_whole(divisor, "The divisor", least=1))
    reached = {(10 * number + digit) % divisor for digit in range(10)}
    shapes: list[Shape] = []
    for remainder, (x, y) in enumerate(at):
        style = (PALE_BLUE, BLUE, 20) if remainder in reached else (PALE_ORANGE, ORANGE, 3)
        shapes += [Box(x, y, 40, 40, *style), Words(x, y, str(remainder), 19, INK, True)]
    missed = listing(sorted(set(range(divisor)) - reached))
    said = (
        f"One more digit after {number} gives {10 * number} to {10 * number + 9}. Divided by "
        f"{divisor}, these leave every remainder{' except ' + missed if missed else ''}."
    )
    return Picture([*shapes, Words(0, 0, "remainders", 17, GREY), *_caption(at, said)], said)


def ring(signs: str) -> Picture:
    """Signs such as "--++---" written round a circle."""
    at = _circle(len(signs))
    shapes: list[Shape] = [line(at[i - 1], at[i], GREY) for i in range(len(at))]
    for sign, (x, y) in zip(signs, at, strict=True):
        fill, ink = (INK, PAPER) if sign == "+" else (PAPER, INK)
        shapes += [Box(x, y, 40, 40, fill, GREY, 20), Words(x, y, sign.replace("-", "−"), 24, ink)]
    return Picture(shapes, f"the signs {signs} in a circle")


def chocolate(*rows: Any) -> Picture:
    """A bar for Chomp with rows of these lengths, and the poison at the top left."""
    lengths = each_heap(as_heaps(unpacked(rows)))
    check_pieces(sum(lengths), "pieces")
    shapes: list[Shape] = [
        Box(column * 46, row * 46, 42, 42, PALE_ORANGE if row or column else INK, ORANGE, 5)
        for row, length in enumerate(lengths)
        for column in range(length)
    ]
    return Picture([*shapes, Words(0, 0, "☠", 28, PAPER)], f"a bar with rows of {listing(lengths)}")


def _circle(count: int) -> list[Point]:
    check_pieces(count * 10, "marks")
    radius = max(120, 8 * count)
    return [
        (radius * sin(2 * pi * i / count), -radius * cos(2 * pi * i / count)) for i in range(count)
    ]


def _caption(circle: list[Point], text: str) -> list[Shape]:
    return paragraph(60 - circle[0][1], -30, text, columns=32)
