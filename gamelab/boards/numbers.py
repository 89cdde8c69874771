"""Boards for games whose position is one number: a track, and the multiplying game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil, log

from ..core.game import Game
from ..core.positions import Position, as_whole
from ..pictures.palette import GREY, INK, PAPER, RULE, STONE
from ..pictures.pieces import SIDE, floor, key
from ..pictures.shapes import Box, Shape, Words, line, text_width
from ..pictures.stones import check_pieces, in_lines, per_line
from ..support.wording import brief
from .board import Board, Move, View
from .look import Compared, ComparedBoard, Look, Marks, misfit, options_of, spot_labels

KEY = 66  # the width of a key such as ×7


class Track(Compared):
    """A position is a number, shown as a token on the squares 0, 1, ..., `last` or further."""

    advice = "Click a ringed number to move the token there."

    def __init__(self, last: int | None = None) -> None:
        self._last = 0 if last is None else as_whole(last, "The last number")

    def marks(self, position: Position) -> Marks:
        if type(position) is not int or position < 0:
            raise misfit(self, position, "a whole number, 0 or more")
        check_pieces(max(position, self._last), "squares", weight=5)
        return {position: "token"}

    def draw(self, board: ComparedBoard, width: float | None) -> View:
        used = [self._last, board.start, board.position, *(m.after.position for m in board.moves)]
        at = in_lines(max(used) + 1, width, SIDE, SIDE + 32)
        shapes: list[Shape] = [floor(*point) for point in at]
        shapes.append(Box(*at[board.position], SIDE - 6, SIDE - 6, INK, radius=SIDE))
        for n, point in enumerate(at):
            here = n == board.position
            shapes.append(
                Words(*point, str(n), 20 if n < 100 else 17, PAPER if here else INK, here)
            )
        return View(shapes, {n: Box(*point, SIDE, SIDE) for n, point in enumerate(at)})

    def labels(self, board: ComparedBoard, view: View) -> list[Shape]:
        return spot_labels(board.game, board.moves, view, lift=37)


class Multiplying(Look):
    """A position is the product so far. A bar shows how near it has come to the goal."""

    def __init__(self, goal: int = 1000) -> None:
        self.goal = as_whole(goal, "The goal", least=2)

    def board(self, game: Game, position: Position) -> Board:
        board = ProductBoard(self, game, position, ())
        return replace(board, factors=tuple(m.spot for m in board.moves if m.spot is not None))


@dataclass(frozen=True)
class ProductBoard(Board):
    look: Multiplying
    game: Game
    position: Position
    factors: tuple[int, ...]  # the keys at the start, which stay when the game is over
    advice = "Click a key to multiply the number."

    def each_move(self) -> Iterator[Move]:
        options = options_of(self.game, self._checked(self.position))
        for option in map(self._checked, options):
            factor, rest = divmod(option, self.position)
            after = replace(self, position=option)
            if rest:
                yield Move(after, f"move to {brief(option)}")
            else:
                yield Move(
                    after, f"multiply by {factor}, making {brief(option)}", factor, (factor,)
                )

    def _checked(self, position: Position) -> int:
        if type(position) is not int or position < 1:
            raise misfit(self.look, position, "a whole number, 1 or more")
        return position

    def view(self, reveal: bool, width: float | None = None) -> View:
        number, goal = self.position, self.look.goal
        live = {move.spot for move in self.moves} - {None}
        factors = sorted(live.union(self.factors))
        pitch = max(KEY, text_width(f"{goal * max(factors, default=1)}", 17) + 14)
        lines = ceil(len(factors) / per_line(len(factors), width, pitch, most=12)) or 1
        across = ceil(len(factors) / lines)
        at = [(i % across * pitch, i // across * 106) for i in range(len(factors))]
        left, right = 3 - pitch / 2, max([3 * pitch, *(x for x, _ in at)]) + pitch / 2 - 3
        length = (right - left) * 0.85  # up to the goal; each factor adds its own length
        done = min(right - left, max(14, length * log(number) / log(goal)))
        shapes: list[Shape] = [
            Words(left, -112, brief(number, 12), 44, bold=True, align=0),
            Box((left + right) / 2, -68, right - left, 14, RULE, radius=7),
            Box(left + done / 2, -68, done, 14, STONE, radius=7),
            line((left + length, -84), (left + length, -56), INK, 2.5),
            Words(right, -98, f"goal: over {goal}", 18, GREY, align=1),
        ]
        view = View(shapes, {})
        for factor, (x, y) in zip(factors, at, strict=True):
            shapes += key(x, y, f"×{factor}", factor in live, pitch)
            shapes.append(Words(x, y + 35, brief(number * factor, 12) * (factor in live), 18, GREY))
            view.places[factor] = Box(x, y, pitch - 6, SIDE - 2, radius=SIDE)
        shapes += spot_labels(self.game, self.moves, view, lift=37) if reveal else ()
        return view
