"""The game of moving a token on a graph."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

import networkx as nx

from ..support.errors import GameError
from ..support.wording import brief
from .game import Game
from .graphs import as_graph
from .positions import Position


class GraphGame(Game):
    """It keeps a copy, so later changes to the graph do not reach it."""

    source: nx.DiGraph

    def __init__(self, graph: Any) -> None:
        source = as_graph(graph)
        self.source = source.copy() if source is graph else source

    def __repr__(self) -> str:
        return f"Game.from_graph(<{len(self.source)} vertices>)"

    def options(self, position: Position) -> Iterable[Position]:
        return list(self.source.successors(position))

    def read(self, position: Any) -> Position:
        vertex = super().read(position)
        if vertex not in self.source:
            some = ", ".join(map(brief, islice(self.source, 5))) or "a graph that has vertices"
            raise GameError(f"{brief(vertex)} is not a vertex of the graph; use one like {some}.")
        return vertex
