"""A graph that is labelled one vertex at a time, with the reason for each."""

from typing import Any

import networkx as nx

from ..core.graphs import Outcome, labels
from ..core.positions import Position
from ..support.errors import GameError
from ..support.wording import brief, listing
from .graphs import WINNING, Diagram, name_of
from .palette import INK
from .picture import Picture
from .shapes import Box, bounds, paragraph

FORMS = ("true/false", "mex")


class Steps:
    """`picture(step, form)` shows the graph once `step` vertices have been done."""

    def __init__(self, game: Any, position: Position = None) -> None:
        self.diagram = Diagram(game, position)
        graph = self.diagram.graph
        labels(graph)  # names the cycle, if there is one
        rank = {v: (0, v) if type(v) is int else (1, i) for i, v in enumerate(graph)}
        self.order = list(nx.lexicographical_topological_sort(graph.reverse(), rank.__getitem__))
        self._area = bounds(self.diagram.solved("name"))

    def picture(self, step: int, form: str) -> Picture:
        if form not in FORMS:
            raise GameError(f'The form cannot be {brief(form)}; use "true/false" or "mex".')
        done, diagram = self.order[:step], self.diagram
        values = {
            v: str(diagram.label[v] if form == "mex" else diagram.outcome[v] is Outcome.WIN).lower()
            for v in done
        }
        stressed = {
            (tail, head): WINNING if diagram.outcome[head] is Outcome.LOSS else (INK, 2.2)
            for tail, head in diagram.graph.out_edges(done[-1:])
        }
        left, top, right, bottom = self._area
        shapes = [Box(left - 6, top - 6, 0, 0), *diagram.shapes(values, stressed)]
        if done:
            box = diagram.boxes[done[-1]]
            shapes.append(Box(box.x, box.y, box.width + 8, box.height + 8, "none", INK, 8, True))
        reason = self._reason(done[-1], values, form) if done else "Nothing is marked yet. Press +."
        columns = max(60, int((right - left) / 10.5))
        return Picture(shapes + paragraph(left, bottom + 30, reason, columns), reason)

    def _reason(self, vertex: Position, values: dict[Position, str], form: str) -> str:
        options = list(self.diagram.graph[vertex])
        name, value = name_of(vertex), values[vertex]
        if not options:
            subject = "its label" if form == "mex" else "it"
            return f"From {name} there is no move, so {subject} is {value}."
        moves = listing((f"{name_of(option)} ({values[option]})" for option in options), most=6)
        if form == "mex":
            why = f"The least label missing is {value}."
        elif value == "true":
            why = f"A move leads to false, so {name} is true."
        else:
            why = f"No move leads to false, so {name} is false."
        return f"From {name} you can move to {moves}.\n{why}"
