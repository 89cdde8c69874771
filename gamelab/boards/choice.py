"""Boards for any game and for sums, and the choice of the board that suits a game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..core.game import Game, Misere, Sum
from ..core.positions import Position, each_heap, replaced
from ..games.heaps import HeapGame, Strips
from ..games.unfair import UnfairTurns
from ..pictures.graphs import Diagram, fits, name_of
from ..pictures.palette import BLUE, GREY
from ..pictures.shapes import Words, bounds, moved, paragraph
from ..support.wording import brief
from .board import Board, Move, View
from .heaps import SplitBoard, StoneBoard, StripBoard, UnfairBoard, drawable

MOST_VERTICES = 100
LARGEST_GRAPH = 1500, 800  # pixels; a larger one would shrink too much to click on


def board_for(game: Game, position: Position) -> Board:
    """The best board for a game at its starting position."""
    normal = game.normal if isinstance(game, Misere) else game
    if isinstance(normal, UnfairTurns):
        return UnfairBoard(position, each_heap(position[0]))
    if isinstance(normal, Sum):
        return SumBoard(tuple(map(board_for, normal.parts, position)), position, normal is game)
    if isinstance(normal, HeapGame):
        heaps = each_heap(position)
        if not drawable(heaps):
            return ListBoard(game, position)
        if isinstance(normal, Strips):
            return StripBoard(normal, position, heaps)
        if normal.splits:
            return SplitBoard(normal, position, heaps)
        return StoneBoard(normal, position, heaps)
    if fits(game, position, MOST_VERTICES):
        diagram = Diagram(game, position)
        left, top, right, bottom = bounds(diagram.boxes.values())
        if right - left <= LARGEST_GRAPH[0] and bottom - top <= LARGEST_GRAPH[1]:
            return GraphBoard(diagram, position)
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

    def view(self, reveal: bool) -> View:
        diagram = self.diagram
        known = (diagram.label or diagram.outcome) if reveal else {}
        few = diagram.graph.size() <= 150  # more arrows would hide the vertices; the rings remain
        shapes = diagram.shapes(
            {vertex: str(value) for vertex, value in known.items()},
            dict.fromkeys(diagram.graph.out_edges([self.position] if few else []), (BLUE, 2.2)),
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
        for move in self.game.moves(self.position):
            yield Move(replace(self, position=move), f"move to {brief(move, 120)}")

    def view(self, reveal: bool) -> View:
        return View(paragraph(0, 0, f"Position: {brief(self.position, 300)}", 50, 22), {})


@dataclass(frozen=True)
class SumBoard(Board):
    """The boards of the parts, one under another."""

    parts: tuple[Board, ...]
    position: Position
    additive: bool  # under misère play the parts' labels say nothing, and are not shown
    advice = "Move in any one of the games, by clicking a ringed place."

    def each_move(self) -> Iterator[Move]:
        for index, part in enumerate(self.parts):
            for move in part.moves:
                position = replaced(self.position, index, move.after.position)
                yield Move(
                    replace(self, parts=replaced(self.parts, index, move.after), position=position),
                    f"{move.words} in game {index + 1}",
                    None if move.spot is None else (index, move.spot),
                    tuple((index, place) for place in move.covers),
                    move.group,
                )

    def view(self, reveal: bool) -> View:
        whole = View([], {})
        y = 0.0
        for index, part in enumerate(self.parts):
            shapes, places = part.view(reveal and self.additive)
            left, top, _, bottom = bounds(shapes)
            dx, dy = 80 - left, y - top
            whole.shapes.extend(moved(shapes, dx, dy))
            whole.shapes.append(Words(0, y + 20, f"game {index + 1}", 16, GREY, align=0))
            for key, box in places.items():
                whole.places[index, key] = box._replace(x=box.x + dx, y=box.y + dy)
            y += bottom - top + 24
        return whole
