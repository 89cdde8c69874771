"""Rows of things that are turned over: coins, and plus and minus signs."""

from .. import games
from ..core.game import Game
from ..core.positions import Position
from ..pictures.palette import GREY, INK
from ..pictures.pieces import SIDE, TILES, piece, sign
from ..pictures.puzzles import ring_of
from ..pictures.shapes import Box, Point, Shape, Words
from ..pictures.stones import check_pieces, in_lines
from ..support.wording import listing
from .board import View
from .look import Compared, ComparedBoard, Marks, label_of, misfit
from .plain import give_board

LINE = SIDE + 54  # room for a label above, and the place's number below


class Turned(Compared):
    """A position is a string with a character for each place."""

    picking = True
    sides: str
    noun: str
    first: int  # the number of the first place

    def marks(self, position: Position) -> Marks:
        if not isinstance(position, str) or position.strip(self.sides):
            raise misfit(self, position, f"a string of {self.sides[0]} and {self.sides[1]}")
        check_pieces(len(position), f"{self.noun}s", weight=10)
        return dict(enumerate(position))

    def words(self, before: Position, after: Position) -> str:
        if len(before) != len(after) or before == after:
            return super().words(before, after)
        turned = [i + self.first for i, side in enumerate(before) if side != after[i]]
        return f"turn {self.noun}{'s' * (len(turned) > 1)} {listing(turned, most=20)}"

    def _count(self, board: ComparedBoard) -> int:
        return max(
            map(len, [board.start, board.position, *(m.after.position for m in board.moves)])
        )

    def _numbered(self, at: list[Point]) -> View:
        numbers = [Words(x, y + 34, str(i + self.first), 18, GREY) for i, (x, y) in enumerate(at)]
        return View([*numbers], {i: Box(*p, SIDE, SIDE, radius=SIDE) for i, p in enumerate(at)})


class Coins(Turned):
    """A position is a row of heads and tails, such as "HTTH". Places count from 0."""

    advice = "Pick the coins to turn, then confirm. The last of them must show heads."
    sides, noun, first = "HT", "coin", 0

    def draw(self, board: ComparedBoard, width: float | None) -> View:
        at = in_lines(self._count(board), width, SIDE, LINE)
        view = self._numbered(at)
        for side, point in zip(board.position, at, strict=False):
            view.shapes.extend(piece(*point, side, TILES["heads" if side == "H" else "tails"]))
        return view

    def labels(self, board: ComparedBoard, view: View) -> list[Shape]:
        """Over each head, the label of a row that has only this head."""
        game: Game = board.game
        if game.no_move != "loss":
            return []
        row = board.position
        alone = {
            i: "T" * i + "H" + "T" * (len(row) - i - 1) for i in range(len(row)) if row[i] == "H"
        }
        return [
            Words(view.places[i].x, view.places[i].y - 35, label_of(game, one)[0], 18, INK, True)
            for i, one in alone.items()
        ]


class Signs(Turned):
    """A position is a string such as "--++-", written in a row or round a circle."""

    advice = "Pick the signs to turn, then confirm."
    sides, noun, first = "-+", "sign", 1

    def __init__(self, circle: bool = False) -> None:
        self._circle = circle

    def draw(self, board: ComparedBoard, width: float | None) -> View:
        if not self._circle:
            at = in_lines(self._count(board), width, SIDE, LINE - 20)
            view = self._numbered(at)
            for mark, point in zip(board.position, at, strict=False):
                view.shapes.extend(sign(*point, mark))
            return view
        shapes, at = ring_of(board.position.ljust(self._count(board)))
        inwards = 1 + 37 / at[0][1] if at else 0
        shapes += [
            Words(x * inwards, y * inwards, str(i), 18, GREY) for i, (x, y) in enumerate(at, 1)
        ]
        return View(shapes, self._numbered(at).places)


give_board(games.Coins, Coins())
