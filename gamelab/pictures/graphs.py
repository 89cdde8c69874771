"""Pictures of game graphs."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

import networkx as nx
import numpy as np

from ..core.game import Game, GraphGame, Misere
from ..core.graphs import Outcome, as_graph
from ..core.positions import Position, as_position
from ..games.unfair import UnfairGame
from ..support.errors import GameError, LimitError, limits
from ..support.wording import brief, counted, shorten
from . import layouts, routes
from .palette import FADED, GREEN, GREY, INK, PAPER, RULE, STYLE
from .picture import Picture, legend, outcome_samples
from .shapes import Arrow, Box, Point, Shape, Words, text_width

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Edge = tuple[Position, Position]
WINNING = GREEN, 2.8  # the colour and thickness of a winning move


def draw(game: Any, position: Any = None, ax: Axes | None = None, *, show: str = "label") -> Axes:
    """Draw a game from a position, or a whole graph, and return the matplotlib Axes.

    Under its name, each vertex shows its "label" or its "outcome". show="name" gives nothing away.
    """
    if ax is None and hasattr(position, "set_axis_off"):  # draw(graph, ax)
        position, ax = None, position
    return graph(game, position, show=show).plot(ax)


def graph(game: Any, position: Any = None, *, show: str = "label", key: bool = True) -> Picture:
    """What `draw` draws, as a Picture. key=False leaves out the legend."""
    if show not in ("label", "outcome", "name"):
        raise GameError(f'show cannot be {brief(show)}; use "label", "outcome" or "name".')
    diagram = Diagram(game, position)
    shapes = diagram.solved(show)
    return Picture(shapes + legend(shapes, diagram.key(show) if key else []), diagram.description)


def layout(graph: Any) -> dict[Position, Point]:
    """Where gamelab would put each vertex, as the `pos` of networkx's drawing functions.

    >>> layout([(2, 1), (1, 0)])
    {2: (2.0, 0.0), 1: (1.0, 0.0), 0: (0.0, 0.0)}
    """
    diagram = Diagram(graph)
    step = next(iter(diagram.boxes.values())).width + 8
    return {v: (box.x / step, -box.y / step + 0.0) for v, box in diagram.boxes.items()}


def name_of(vertex: Position) -> str:
    """A short name for a vertex: strings without their quotes, and tuples without spaces.

    >>> print(*map(name_of, [(1, "a b"), " XX", "XX ", ""]))
    (1,a b) ␣XX XX␣ ""
    """
    if type(vertex) is tuple:
        return shorten(f"({','.join(map(name_of, vertex))})", 27)
    if not isinstance(vertex, str):
        return shorten(" ".join(brief(vertex).split()), 27)
    plain = vertex == " ".join(vertex.split())  # or else its spaces could not be counted
    return shorten(vertex if plain else vertex.replace(" ", "␣").replace("\n", "↵"), 27) or '""'


def fits(game: Game, position: Position, most: int) -> bool:
    """Whether at most `most` positions can be reached. It looks no further than that."""
    try:
        return bool(game.graph(position, most=most))
    except LimitError:
        return False


class Diagram:
    """A solved graph with its layout, from which figures, steppers and boards are drawn."""

    def __init__(self, source: Any, position: Any = None) -> None:
        self.graph, self.start = _solved_graph(source, position)
        self.outcome: dict[Position, Outcome] = dict(self.graph.nodes(data="outcome"))
        self.label: dict[Position, int] = nx.get_node_attributes(self.graph, "label")
        width = max(layouts.HEIGHT, *(text_width(name_of(v), 14) + 18 for v in self.graph))
        self.layout = layouts.choose(self.graph, self.start, width)
        centres = self.layout.centres
        self.boxes = {v: Box(*centres[v], width, layouts.HEIGHT) for v in self.graph}
        self._arrows: dict[Edge, Arrow] = {}

    @property
    def description(self) -> str:
        size = counted(len(self.graph), "position"), counted(self.graph.size(), "move")
        origin = "" if self.start is None else f" from {name_of(self.start)}"
        return f"a game graph{origin}, with {size[0]} and {size[1]}"

    def solved(self, show: str) -> list[Shape]:
        """The whole graph, with labels, outcomes or only names."""
        if show == "name":
            return self.shapes({}, dict.fromkeys(self.graph.edges, (GREY, 1.4)))
        values = self.label if show == "label" and self.label else self.outcome
        thin = self.graph.size() > 250
        winning = dict.fromkeys(self._winning_edges, (GREEN, 1.6) if thin else WINNING)
        return self.shapes({v: str(value) for v, value in values.items()}, winning)

    def shapes(
        self,
        values: Mapping[Position, str],
        stressed: Mapping[Edge, tuple[str, float]],
        black: Position = ...,
        every_edge: bool = True,
    ) -> list[Shape]:
        """Vertices in `values` show that value and their outcome. Unstressed edges are faded."""
        black = self.start if black is ... else black
        faded = RULE if self.graph.size() > 25 + 3 * len(self.graph) else FADED
        shapes: list[Shape] = [
            self.arrow(edge)._replace(colour=faded)
            for edge in (self.graph.edges if every_edge else ())
            if edge not in stressed
        ]
        for edge, (colour, thickness) in stressed.items():
            shapes.append(self.arrow(edge)._replace(colour=colour, thickness=thickness))
        words: list[Shape] = []
        for vertex, box in self.boxes.items():
            box = box.styled(STYLE[self.outcome[vertex] if vertex in values else None])
            ink = PAPER if vertex == black else INK
            shapes.append(box._replace(fill=INK) if vertex == black else box)
            if vertex in values:
                size = 19 if values[vertex].isdigit() else 13
                words.append(Words(box.x, box.y - 10, name_of(vertex), 14, ink))
                words.append(Words(box.x, box.y + 9, values[vertex], size, ink, bold=True))
            else:
                size = 18 if text_width(name_of(vertex), 18) < box.width - 10 else 14
                words.append(Words(box.x, box.y, name_of(vertex), size, ink))
        for (x, y), vertex in self.layout.echoes.items():
            shapes.append(Box(x, y, 44, 44, PAPER, RULE, 22))
            words.append(Words(x, y, name_of(vertex), 14, GREY))
        return shapes + words

    def key(self, show: str) -> list[tuple[Box | Arrow, str]]:
        """The entries of the legend."""
        entries: list[tuple[Box | Arrow, str]] = []
        if self.start is not None:
            entries.append((Box(0, 0, 18, 18, INK, radius=9), "start"))
        if show != "name":
            entries += outcome_samples(self.outcome.values())
            if self._winning_edges:
                entries.append((Arrow(0, 0, 30, 0, 0, *WINNING), "winning move"))
            if show == "label" and self.label:
                entries.append((Box(0, 0, 0, 0), "bold: label"))
        if self.layout.echoes:
            entries.append((Box(0, 0, 18, 18, PAPER, RULE, 9), "copy from the row above"))
        return entries

    def arrow(self, edge: Edge) -> Arrow:
        if edge not in self._arrows:
            tail, head = self.boxes[edge[0]], self.boxes[edge[1]]
            if edge in self.layout.arcs:
                self._arrows[edge] = routes.arc(tail, *self.layout.arcs[edge])
            else:
                two_way = self.graph.has_edge(edge[1], edge[0])
                self._arrows[edge] = routes.route(tail, head, self._obstacles, two_way)
        return self._arrows[edge]

    @cached_property
    def _obstacles(self) -> np.ndarray | None:
        few = self.graph.size() * len(self.graph) < 20_000
        return np.array(list(self.layout.centres.values())) if few else None

    @cached_property
    def _winning_edges(self) -> list[Edge]:
        return [(tail, head) for tail, head in self.graph.edges if self.outcome[head] == "loss"]


def _solved_graph(source: Any, position: Any) -> tuple[nx.DiGraph, Position]:
    """A graph whose vertices carry their outcome and label, and its start if it has one."""
    if isinstance(source, UnfairGame):
        raise GameError(f"{source} has no single graph; use gl.pictures.outcome_map or gl.play.")
    if isinstance(source, GraphGame) and position is None:
        source = source.source
    if isinstance(source, Game):
        if position is None:
            raise GameError(f"{source} needs a position to start from; write (game, position).")
        start = source.read(position)
        if not fits(source, start, limits.picture):
            raise _too_large()
        solved = source.graph(start)
        normal = source.normal if isinstance(source, Misere) else source
        given = normal.source if isinstance(normal, GraphGame) else nx.DiGraph()
    else:
        given = as_graph(source)
        if len(given) > limits.picture:
            raise _too_large()
        if len(given) == 0:
            raise GameError("The graph has no vertices; add at least one.")
        game = GraphGame(given).misere() if given.graph.get("misere") else GraphGame(given)
        sources = [vertex for vertex, degree in given.in_degree if degree == 0]
        start = given.graph.get("start", sources[0] if len(sources) == 1 else None)
        start = start if position is None else game.read(as_position(position))
        solved = nx.DiGraph(given.edges)
        solved.add_nodes_from((vertex, {"outcome": game.outcome(vertex)}) for vertex in given)
        if nx.is_directed_acyclic_graph(given):
            nx.set_node_attributes(solved, {v: game.label(v) for v in given}, "label")
    nx.set_node_attributes(solved, nx.get_node_attributes(given, "pos"), "pos")
    return solved, start


def _too_large() -> GameError:
    return limits.exceeded("picture", f"The graph has over {limits.picture:,} vertices to draw")
