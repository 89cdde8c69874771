"""Pictures of the binary sum in columns, alone and for Nim."""

from typing import Any

from ..core.nimbers import nim_sum
from ..core.positions import as_heaps, as_whole, each_heap, unpacked
from ..games.heaps import Nim
from ..support.wording import listing
from .palette import BLUE, GREEN, GREY, INK, PALE_BLUE, STONE, WASH
from .picture import Picture
from .shapes import Box, Shape, Words, bounds, line, text_width
from .stones import check_pieces

ROW = 42


def binary_sum(*numbers: Any, columns: int = 1) -> Picture:
    """Numbers in base two, one under another, and their binary sum."""
    terms = [as_whole(number, "A term of a binary sum") for number in unpacked(numbers)]
    sentence = f"{' ⊕ '.join(map(str, terms)) or 'nothing'} = {nim_sum(terms)}"
    return Picture(_table(terms, columns), f"the binary sum {sentence} in columns")


def nim(*heaps: Any, columns: int = 1) -> Picture:
    """Nim heaps with their binary columns, and the winning move in each heap that has one."""
    sizes = each_heap(as_heaps(unpacked(heaps)))
    check_pieces(sum(sizes), "stones")
    total, shapes = nim_sum(sizes), _table(list(sizes), columns)
    x = bounds(shapes)[2] + 36
    note = x + 24 * max([15, *sizes]) + 6
    winning = Nim().winning_moves(sizes)
    for row, size in enumerate(sizes):
        left, y = min(move[row] for move in [sizes, *winning]), row * ROW
        for i in range(size):
            fill, stroke = (STONE, "none") if i < left else ("none", GREEN)
            shapes.append(Box(x + 24 * i, y, 19, 19, fill, stroke, 10, thickness=2.2))
        if left < size:
            shapes.append(Words(note, y, f"take {size - left}, leave {left}", 18, GREEN, True, 0))
    verdict = "The mover wins: take the hollow stones of any one heap."
    verdict = verdict if total else "Every column is even, so the mover loses."
    shapes.append(Words(x - 10, len(sizes) * ROW + 8, verdict, 17, align=0))
    return Picture(shapes, f"Nim heaps of {listing(sizes)}, with binary sum {total}")


def _table(terms: list[int], columns: int) -> list[Shape]:
    total = nim_sum(terms)
    columns = max(columns, max(terms, default=0).bit_length())
    check_pieces(columns * len(terms), "digits")
    pitch = max(44, text_width(str(2 ** (columns - 1)), 15) + 12)
    foot = len(terms) * ROW + 8
    rows = [*((term, i * ROW) for i, term in enumerate(terms)), (total, foot)]
    shapes: list[Shape] = []
    for column in range(columns):
        x, worth = column * pitch, 2 ** (columns - 1 - column)
        odd = bool(total & worth)
        shapes.append(Box(x, foot / 2, pitch - 6, foot + ROW, PALE_BLUE if odd else WASH, radius=8))
        shapes.append(Words(x, -36, str(worth), 15, GREY))
        for number, y in rows:
            one = bool(number & worth)
            shapes.append(Words(x, y, str(int(one)), 24, INK if one else GREY, one))
        shapes.append(Words(x, foot + 34, "odd" if odd else "even", 14, BLUE if odd else GREY))
    edge = -pitch / 2 - 14
    shapes += [Words(edge, y, str(number), 24, bold=y == foot, align=1) for number, y in rows]
    sign = edge - text_width(str(max([10, total, *terms])), 24, True) - 18
    shapes += [Words(sign, y, "=" if y == foot else "⊕", 22, GREY) for _, y in rows[1:]]
    return [*shapes, line((sign - 12, foot - 25), ((columns - 0.5) * pitch, foot - 25), INK, 2)]
