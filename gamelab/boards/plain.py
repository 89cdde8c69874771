"""Boards for any game: a token on its graph, or if that is too large, a list of moves."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import singledispatch

from ..core.game import Game
from ..core.positions import Position
from ..pictures.diagram import Diagram, name_of
from ..pictures.palette import INK
from ..pictures.shapes import bounds, paragraph
from ..support.errors import GameError, LimitError
from ..support.wording import brief
from .board import Board, Move, View
from .look import Look, options_of

MOST_VERTICES = 100
LARGEST_GRAPH = 1800, 950  # a larger one would shrink too much to click on


@singledispatch
def own_board(rules: Game, game: Game, position: Position) -> Board:
    """The board for a class of games. `game` is `rules` itself, or its misère form.

    A module gives its game a board by registering one here.
    """
    with suppress(LimitError):
        diagram = Diagram(game.graph(position, most=MOST_VERTICES))
        left, top, right, bottom = bounds(diagram.boxes.values())
        if right - left <= LARGEST_GRAPH[0] and bottom - top <= LARGEST_GRAPH[1]:
            return GraphBoard(diagram, position)
    return ListBoard(game, position)


def give_board(kind: type[Game], look: Look) -> None:
    """Play all games of a class on this look, wherever it can draw their position."""

    @own_board.register(kind)
    def _(rules: Game, game: Game, position: Position) -> Board:
        try:
            return look.board(game, position)
        except GameError:
            return ListBoard(game, position)


@dataclass(frozen=True)
class GraphBoard(Board):
    """A token on the game's graph."""

    diagram: Diagram
    position: Position
    advice = "Click a ringed vertex to move the black token."

    def each_move(self) -> Iterator[Move]:
        for vertex in self.diagram.graph[self.position]:
            place = (vertex,)  # never None, whatever the vertex is
            yield Move(
                replace(self, position=vertex), f"move to {name_of(vertex)}", place, (place,)
            )

    def view(self, reveal: bool, width: float | None = None) -> View:
        diagram = self.diagram.within(width)
        few = diagram.graph.size() <= 150  # more arrows would hide the vertices; the rings remain
        shapes = diagram.shapes(
            diagram.values("label") if reveal else {},
            dict.fromkeys(diagram.graph.out_edges([self.position] if few else []), (INK, 2.2)),
            black=self.position,
            every_edge=few,
        )
        return View(shapes, {(vertex,): box for vertex, box in diagram.boxes.items()})


@dataclass(frozen=True)
class ListBoard(Board):
    """A position in words, for a game that is too large to draw."""

    game: Game
    position: Position
    advice = "Choose the next position from the list."

    def each_move(self) -> Iterator[Move]:
        for move in options_of(self.game, self.position):
            yield Move(replace(self, position=move), f"move to {brief(move, 120)}")

    def view(self, reveal: bool, width: float | None = None) -> View:
        columns = min(50, int((width or 700) / 13))
        return View(paragraph(0, 0, f"Position: {brief(self.position, 300)}", columns, 22), {})
