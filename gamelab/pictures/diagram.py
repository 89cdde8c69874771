"""A solved graph with its layout, from which figures, steppers and boards are drawn."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

import networkx as nx
import numpy as np

from ..core.graphs import Outcome
from ..core.positions import Position
from ..support.wording import brief, counted, shorten
from . import layouts, routes
from .palette import FADED, GREEN, GREY, INK, MEANING, PAPER, RULE, STYLE
from .picture import Picture, outcome_samples
from .shapes import Arrow, Box, Shape, Words, bounds, moved, scaled, text_width

Edge = tuple[Position, Position]
WINNING = GREEN, 2.8  # the colour and thickness of a winning move
LITTLE = 130  # the longer side of a little board, at most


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


class Diagram:
    """A `tall` vertex has a second line, for its value. `faces` take the place of the names."""

    def __init__(
        self,
        solved: nx.DiGraph,
        tall: bool = True,
        faces: Mapping[Position, Picture] | None = None,
        room: float | None = None,
    ) -> None:
        self.graph, self.start = solved, solved.graph.get("start")
        self.outcome: dict[Position, Outcome] = dict(solved.nodes(data="outcome"))
        self.label: dict[Position, int] = nx.get_node_attributes(solved, "label")
        self._tall, self._pictures = tall, faces
        self._faces = _little(faces) if faces else {}
        self.layout = layouts.choose(solved, self.start, self._size, room)
        self.boxes = {v: Box(*self.layout.centres[v], *self._size) for v in solved}
        self._arrows = dict(self.layout.arcs)
        self._narrower: dict[float, Diagram] = {}

    def within(self, room: float | None) -> Diagram:
        """The same graph, laid out for this width."""
        if room is not None and room not in self._narrower:
            self._narrower[room] = Diagram(self.graph, self._tall, self._pictures, room)
        return self if room is None else self._narrower[room]

    @property
    def description(self) -> str:
        size = counted(len(self.graph), "position"), counted(self.graph.size(), "move")
        origin = "" if self.start is None else f" from {name_of(self.start)}"
        return f"a game graph{origin}, with {size[0]} and {size[1]}"

    def values(self, show: str) -> dict[Position, str]:
        """Labels if they are asked for and exist, or else outcomes."""
        labels = self.label if show == "label" else {}
        return {v: str(labels.get(v, MEANING[outcome])) for v, outcome in self.outcome.items()}

    def solved(self, show: str) -> list[Shape]:
        """The whole graph, with labels, outcomes or only names."""
        if show == "name":
            return self.shapes({}, dict.fromkeys(self.graph.edges, (GREY, 1.4)))
        stroke = (GREEN, 1.8) if self.graph.size() > 150 else WINNING
        return self.shapes(self.values(show), dict.fromkeys(self._winning_edges, stroke))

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
        plain = [edge for edge in self.graph.edges if edge not in stressed] if every_edge else []
        shapes: list[Shape] = [
            arrow._replace(colour=colour, thickness=thickness)
            for edge, (colour, thickness) in (
                dict.fromkeys(plain, (faded, 1.3)) | {**stressed}
            ).items()
            for arrow in self._way(edge)
        ]
        words: list[Shape] = []
        for vertex, box in self.boxes.items():
            box = box.styled(STYLE[self.outcome[vertex] if vertex in values else None])
            value = values.get(vertex, "") if self._tall else ""
            if self._faces:
                box = box._replace(radius=min(box.radius, 26))
                shapes.append(box._replace(stroke=INK, thickness=5) if vertex == black else box)
                words += moved(self._faces[vertex], *(n + 14 for n in box.bounds()[:2]))
                words += [_value(box.x, box.y + box.height / 2 - 19, value, INK)] * bool(value)
                continue
            ink = PAPER if vertex == black else INK
            shapes.append(box._replace(fill=INK) if vertex == black else box)
            words.append(
                Words(box.x, box.y - 11 * bool(value), name_of(vertex), 18 if value else 20, ink)
            )
            words += [_value(box.x, box.y + 10, value, ink)] * bool(value)
        for (x, y), vertex in self.layout.echoes.items():
            shapes.append(Box(x, y, *self._size, PAPER, RULE, 40))
            words.append(Words(x, y, name_of(vertex), 20, GREY))
        return shapes + words

    def key(self, show: str) -> list[tuple[Box | Arrow, str]]:
        """The entries of the legend."""
        entries: list[tuple[Box | Arrow, str]] = []
        if self.start is not None:
            token = Box(0, 0, 20, 20, PAPER if self._faces else INK, INK, 10, thickness=3)
            entries.append((token, "start"))
        if show != "name":
            entries += outcome_samples(self.outcome.values())
            if self._winning_edges:
                entries.append((Arrow(0, 0, 30, 0, 0, *WINNING), "winning move"))
            if show == "label" and self.label:
                entries.append((Box(0, 0, 0, 0), "bold: label"))
        if self.layout.echoes:
            entries.append((Box(0, 0, 20, 20, PAPER, RULE, 10), "copy from the row above"))
        return entries

    @cached_property
    def _size(self) -> tuple[float, float]:
        least = 72 if self._tall and Outcome.DRAW in self.outcome.values() else 0
        if self._faces:
            _, _, right, bottom = bounds(shape for face in self._faces.values() for shape in face)
            return max(right + 28, least, 56), bottom + 28 + 20 * self._tall
        height = 56 if self._tall else 40
        spare = 2 if all(type(v) is int for v in self.graph) else 12
        return max(height, least, *(text_width(name_of(v), 20) + spare for v in self.graph)), height

    def _way(self, edge: Edge) -> list[Arrow]:
        if edge not in self._arrows:
            tail, head = self.boxes[edge[0]], self.boxes[edge[1]]
            two_way = self.graph.has_edge(edge[1], edge[0])
            self._arrows[edge] = [routes.route(tail, head, self._obstacles, two_way)]
        return self._arrows[edge]

    @cached_property
    def _obstacles(self) -> np.ndarray | None:
        few = self.graph.size() * len(self.graph) < 20_000
        return np.array(list(self.layout.centres.values())) if few else None

    @cached_property
    def _winning_edges(self) -> list[Edge]:
        return [(tail, head) for tail, head in self.graph.edges if self.outcome[head] == "loss"]


def _value(x: float, y: float, value: str, ink: str) -> Words:
    return Words(x, y, value, 22 if value.isdigit() else 18, ink, bold=value.isdigit())


def _little(pictures: Mapping[Position, Picture]) -> dict[Position, list[Shape]]:
    """Pictures at one small scale, from (0, 0) on, without print that would be too small."""
    left, top, right, bottom = bounds(s for picture in pictures.values() for s in picture.shapes)
    scale = min(0.62, LITTLE / max(right - left, bottom - top, 1))
    scale = max(scale, min(0.62, 2 * LITTLE / max(right - left, 1), 50 / max(bottom - top, 1)))
    return {
        vertex: [
            shape
            for shape in scaled(moved(picture.shapes, -left, -top), scale)
            if not isinstance(shape, Words) or shape.size >= 12 or shape.colour != GREY
        ]
        for vertex, picture in pictures.items()
    }
