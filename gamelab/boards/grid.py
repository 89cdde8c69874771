"""Boards of squares, from rows of characters."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from ..core.positions import Position, is_collection, listed
from ..pictures.palette import DARK_SQUARE, LIGHT_SQUARE, WASH
from ..pictures.pieces import SIDE, TILES, USUAL, Tile, as_tile, floor, piece
from ..pictures.shapes import Box, Point, Shape, letters
from ..pictures.stones import check_pieces, in_lines
from ..support.errors import GameError
from ..support.wording import brief, shorten
from .board import View
from .look import Compared, ComparedBoard, Marks, checked, looked_at

WANTED = 'its rows as a list of strings, such as ["##.", "#.."]'


class Grid(Compared):
    """A board of squares. `look(position)` gives its rows, with one character for each square.

    "." is an empty square, " " no square, "#" a block and "o" a stone. Any other character shows
    itself, unless `styles` says how to draw it. `words(before, after)` may name the moves.

    >>> def look(rows):
    ...     return ["☠" + "#" * (rows[0] - 1)] + ["#" * length for length in rows[1:]]
    >>> Grid(look, styles={"#": "chocolate"}).picture((4, 2, 2))
    <Picture: the board at (4, 2, 2)>
    """

    def __init__(
        self,
        look: Callable[[Any], Any],
        styles: Mapping[str, Any] | None = None,
        *,
        checkered: bool = False,
        words: Callable[[Any, Any], str] | None = None,
    ) -> None:
        self._look = checked(look, "gl.boards.Grid(look)")
        if not isinstance(styles, Mapping | None):
            raise GameError(f'styles cannot be {brief(styles)}; give a dict like {{"#": "red"}}.')
        self._tiles = {mark: TILES[name] for mark, name in USUAL.items()}
        self._tiles |= {str(mark): as_tile(style) for mark, style in (styles or {}).items()}
        self._checkered = checkered
        self._words = words

    def words(self, before: Position, after: Position) -> str:
        return str(self._words(before, after)) if self._words else super().words(before, after)

    def marks(self, position: Position) -> Marks:
        marks = {
            (r, c): mark
            for r, row in enumerate(_rows(looked_at(self._look, position, WANTED), position))
            for c, mark in enumerate(row)
            if mark.strip()
        }
        check_pieces(len(marks), "squares")
        return marks

    def draw(self, board: ComparedBoard, width: float | None) -> View:
        start, now = board.marks_of(board.start), board.marks_of(board.position)
        soon = [place for move in board.moves for place in move.covers]
        squares = sorted({*start, *now, *soon})
        at = _centres(squares, width)
        floors: list[Shape] = []
        pieces: list[Shape] = []
        for square in squares:
            mark = now.get(square, "")
            tile = self._tiles.get(mark, Tile())
            if tile.floor or not mark:
                floors.append(self._floor(*at[square], sum(square) % 2))
            pieces += piece(*at[square], mark, tile)
        places = {square: Box(*at[square], SIDE, SIDE) for square in squares}
        return View(floors + pieces, places)

    def _floor(self, x: float, y: float, odd: int) -> Box:
        if self._checkered:
            return Box(x, y, SIDE, SIDE, DARK_SQUARE if odd else LIGHT_SQUARE)
        return floor(x, y, WASH)


def _centres(squares: list[tuple[int, int]], width: float | None) -> dict[Any, Point]:
    """Where the squares lie. Only a single row can wrap, since neighbours must stay neighbours."""
    if any(row for row, _ in squares) or not squares:
        return {(row, column): (column * SIDE, row * SIDE) for row, column in squares}
    return {(0, i): at for i, at in enumerate(in_lines(squares[-1][1] + 1, width, SIDE, SIDE + 14))}


def _rows(seen: Any, position: Position) -> list[list[str]]:
    """Rows of marks, from one string, strings, lists of anything, or one list of numbers."""
    if isinstance(seen, np.ndarray):
        seen = seen.tolist()
    if isinstance(seen, str):
        seen = seen.splitlines()
    if not is_collection(seen) or isinstance(seen, Mapping | set | frozenset):
        raise GameError(f"The look gave {brief(seen)} for {brief(position)}; return {WANTED}.")
    rows = listed(seen, "rows")
    if not any(isinstance(row, str) or is_collection(row) for row in rows):
        rows = [rows]
    for row in rows:
        if not isinstance(row, str) and not is_collection(row):
            raise GameError(
                f"The look gave the row {brief(row)} for {brief(position)}; return {WANTED}."
            )
    return [
        letters(row)
        if isinstance(row, str)
        else ["" if cell is None else shorten(str(cell), 7) for cell in listed(row, "squares")]
        for row in rows
    ]
