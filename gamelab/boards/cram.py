"""The board of Cram: dominoes on a grid."""

from .. import games
from ..core.positions import Position
from ..pictures.palette import PAPER, STONE
from ..pictures.shapes import Box, Shape, bounds, line
from ..support.wording import listing
from .board import View
from .grid import Grid
from .look import ComparedBoard, misfit
from .plain import give_board


class Cram(Grid):
    """A position is rows as text, such as "...|.#.", where # is filled."""

    advice = "Pick two empty squares next to each other, to lay a domino on them."
    picking = True
    remembers = True  # a position does not say which squares make one domino

    def __init__(self) -> None:
        super().__init__(self._rows)

    def _rows(self, position: Position) -> list[str]:
        if not isinstance(position, str):
            raise misfit(self, position, 'rows as text, such as "...|.#."')
        return position.split("|")

    def words(self, before: Position, after: Position) -> str:
        old, new = self.marks(before), self.marks(after)
        changed = [square for square in new if new[square] != old.get(square)]
        rows, columns = ([*dict.fromkeys(square[i] + 1 for square in changed)] for i in (0, 1))
        return (
            f"cover row{'s' * (len(rows) > 1)} {listing(rows)}, "
            f"column{'s' * (len(columns) > 1)} {listing(columns)}"
        )

    def draw(self, board: ComparedBoard, width: float | None) -> View:
        shapes, places = super().draw(board, None)
        for squares in sorted(board.trail):
            if len(squares) == 2 and sum(abs(a - b) for a, b in zip(*squares, strict=True)) == 1:
                shapes += _domino(*(places[square] for square in squares))
        return View(shapes, places)


def _domino(one: Box, other: Box) -> list[Shape]:
    left, top, right, bottom = bounds([one, other])
    x, y = (left + right) / 2, (top + bottom) / 2
    dx, dy = (0, 14) if one.y == other.y else (14, 0)
    return [
        Box(x, y, right - left - 2, bottom - top - 2, STONE, radius=5),
        line((x - dx, y - dy), (x + dx, y + dy), PAPER, 1.5),
        *(Box(half.x, half.y, 9, 9, PAPER, radius=5) for half in (one, other)),
    ]


give_board(games.Cram, Cram())
