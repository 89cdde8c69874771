"""Where the vertices of a game graph go: on a number line, on a grid, or in layers."""

from dataclasses import dataclass, field
from itertools import combinations
from math import ceil, sqrt
from statistics import fmean

import networkx as nx

from ..core.positions import Position
from .shapes import Point

HEIGHT = 48  # of a vertex
ROW = 16  # heaps in one row of a long number line


@dataclass
class Layout:
    centres: dict[Position, Point]
    # On a number line only: each edge's end and bend, and the faded copies that begin a row.
    arcs: dict[tuple[Position, Position], tuple[Point, float]] = field(default_factory=dict)
    echoes: dict[Point, Position] = field(default_factory=dict)


def choose(graph: nx.DiGraph, start: Position, width: float) -> Layout:
    """The layout that suits the graph, for vertices that are `width` wide."""
    if given := _given(graph, width):
        return given
    if all(type(v) is int for v in graph) and max(graph) - min(graph) < 3 * len(graph) + 8:
        if all(head < tail for tail, head in graph.edges):
            return number_line(graph, width + 8)
    elif all(type(v) is tuple and [type(n) for n in v] == [int, int] for v in graph):
        columns, rows = (sorted(set(axis)) for axis in zip(*graph, strict=True))
        if len(columns) * len(rows) <= 3 * len(graph):
            across = width + 36
            return Layout(
                {v: (columns.index(v[0]) * across, -rows.index(v[1]) * 80) for v in graph}
            )
    return layers(graph, start, width)


def _given(graph: nx.DiGraph, width: float) -> Layout | None:
    """The vertices' own "pos" attributes, scaled so that the closest two are a step apart."""
    try:
        at = {v: (float(x), float(y)) for v, (x, y) in graph.nodes(data="pos")}
    except (TypeError, ValueError):
        return None
    gaps = (max(abs(x - u), abs(y - v)) for (x, y), (u, v) in combinations(at.values(), 2))
    step = min(gaps, default=1)
    if step == 0:
        return None
    return Layout({v: (x / step * (width + 60), -y / step * 100) for v, (x, y) in at.items()})


def number_line(graph: nx.DiGraph, pitch: float) -> Layout:
    """Heaps in order, with moves as arcs. Equal amounts have equal arcs, so a period shows."""
    low, high = min(graph), max(graph)
    amounts = sorted({tail - head for tail, head in graph.edges})
    per_row = ROW if high - low > 22 else high - low + 1
    short = max(amounts, default=0) <= 8
    rise = {amount: min(40 + 5 * amount, 80) if short else 36 + 6 * amount for amount in amounts}
    row_height = 2 * max(rise.values(), default=30) - 6 if short else 140

    def place(heap: int, row: int) -> Point:
        return (heap - low - row * per_row) * pitch, row * row_height

    layout = Layout({heap: place(heap, (heap - low) // per_row) for heap in graph})
    side = {amount: (1, -1)[rank % 2] for rank, amount in enumerate(amounts)}
    for tail, head in graph.edges:
        amount, end = tail - head, place(head, (tail - low) // per_row)
        if end[0] < 0 and not short:
            continue
        if end[0] < 0:
            layout.echoes[end] = head
        height = min(rise[amount], 110 if per_row > high - low else 70) - HEIGHT / 2
        layout.arcs[tail, head] = end, side[amount] * 2 * (height - 6) / (amount * pitch)
    return layout


def layers(graph: nx.DiGraph, start: Position, width: float) -> Layout:
    """Generations from the start on, across or down, whichever fits a slide better."""
    rows = _untangled(graph, _generations(graph, start))
    widest = max(map(len, rows))
    gap = 46 + min(6 * widest, 90)
    across = len(rows) * (width + gap), widest * (HEIGHT + 26)
    down = widest * (width + 18), len(rows) * (HEIGHT + gap)
    sideways = max(across[0] / 2, across[1]) <= max(down[0] / 2, down[1])
    # A long, thin game is folded to and fro, like a snake.
    folds = max(1, round(sqrt(across[0] / (across[1] + 50) / 2))) if across[0] > 1400 else 1
    per_fold = ceil(len(rows) / folds)
    centres = {}
    for depth, row in enumerate(rows):
        fold, step = divmod(depth, per_fold)
        step = per_fold - 1 - step if fold % 2 else step
        for index, vertex in enumerate(row):
            offset = index - (len(row) - 1) / 2
            if sideways:
                y = offset * (HEIGHT + 26) + fold * (across[1] + 50)
                centres[vertex] = step * (width + gap), y
            else:
                centres[vertex] = offset * (width + 18), depth * (HEIGHT + gap)
    return Layout(centres)


def _generations(graph: nx.DiGraph, start: Position) -> list[list[Position]]:
    if nx.is_directed_acyclic_graph(graph):
        return [sorted(row, key=repr) for row in nx.topological_generations(graph)]
    depth: dict[Position, int] = {}
    for root in [start, *graph]:
        if root in graph and root not in depth:
            depth = nx.single_source_shortest_path_length(graph, root) | depth
    return [[v for v in graph if depth[v] == d] for d in sorted(set(depth.values()))]


def _untangled(graph: nx.DiGraph, rows: list[list[Position]]) -> list[list[Position]]:
    """Put each vertex near its neighbours, which spares many crossings."""
    offset = {vertex: i - (len(row) - 1) / 2 for row in rows for i, vertex in enumerate(row)}
    for neighbours, order in [(graph.pred, 1), (graph.succ, -1), (graph.pred, 1)]:
        for row in rows[::order]:
            pull = {v: fmean([offset[n] for n in neighbours[v]] or [offset[v]]) for v in row}
            row.sort(key=pull.__getitem__)
            offset.update((vertex, i - (len(row) - 1) / 2) for i, vertex in enumerate(row))
    return rows
