"""Pictures of game graphs."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import networkx as nx

from ..core.game import Game, as_game
from ..core.graphs import as_graph
from ..core.positions import Position, is_collection
from ..games.unfair import UnfairGame
from ..support.errors import GameError, limits
from ..support.wording import brief
from .diagram import Diagram
from .picture import Awaited, Picture, as_picture, has_matplotlib, legend
from .shapes import Point

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FEW = 30  # vertices; in a larger graph, only shape and colour say who wins


def draw(
    game: Any,
    position: Any = None,
    ax: Axes | None = None,
    *,
    show: str = "label",
    board: Any = None,
) -> Any:
    """Draw a game from a position, or a whole graph, and return the matplotlib Axes.

    Under its name, each vertex shows its "label" or its "outcome". show="name" gives nothing away.
    Where there is no matplotlib, as in a browser, this returns a Picture.
    """
    if ax is None and hasattr(position, "set_axis_off"):  # draw(graph, ax)
        position, ax = None, position
    picture = graph(game, position, show=show, board=board)
    return picture.plot(ax) if ax is not None or has_matplotlib() else Awaited(picture)


def graph(
    game: Any, position: Any = None, *, show: str = "label", key: bool = True, board: Any = None
) -> Picture:
    """What `draw` draws, as a Picture. key=False leaves out the legend.

    With `board`, one of gl.boards or a function from a position to a picture, the vertices are
    little boards.
    """
    if show not in ("label", "outcome", "name"):
        raise GameError(f'show cannot be {brief(show)}; use "label", "outcome" or "name".')
    solved = solved_graph(game, position)
    labelled = show == "label" and all("label" in data for _, data in solved.nodes(data=True))
    faces = None if board is None else {v: _face(board)(v) for v in solved}
    whole = Diagram(solved, labelled or (show != "name" and len(solved) <= FEW), faces)

    def within(width: float | None) -> Picture:
        diagram = whole.within(width)
        shapes = diagram.solved(show)
        shapes += legend(shapes, diagram.key(show) if key else [], width)
        return Picture(shapes, diagram.description, within)

    return within(None)


def layout(graph: Any) -> dict[Position, Point]:
    """Where gamelab would put each vertex, as the `pos` of networkx's drawing functions.

    >>> layout({"a": ["b"], "b": ["c"]})
    {'a': (0.0, 0.0), 'b': (1.0, 0.0), 'c': (2.0, 0.0)}
    """
    boxes = Diagram(solved_graph(graph), False).boxes
    xs = sorted({box.x for box in boxes.values()})
    step = xs[1] - xs[0] if xs[1:] else 100
    return {v: (box.x / step, 0.0 - box.y / step) for v, box in boxes.items()}


def solved_graph(source: Any, position: Any = None) -> nx.DiGraph:
    """The graph of a game, or a graph that was given, with its outcomes, labels and start."""
    if isinstance(source, UnfairGame):
        raise GameError(f"{source} has no single graph; use gl.pictures.outcome_map or gl.play.")
    game = as_game(Game.from_graph(as_graph(source)) if is_collection(source) else source)
    given = game.source
    if given is None or (position is not None and game is source):
        return game.graph(position, most=limits.picture)
    if len(given) == 0:
        raise GameError("The graph has no vertices; add at least one.")
    solved = game.graph(most=limits.picture)
    sources = [vertex for vertex, degree in given.in_degree if degree == 0]
    start = given.graph.get("start", sources[0] if len(sources) == 1 else None)
    solved.graph["start"] = start if position is None else game.read(position)
    return solved


def _face(board: Any) -> Callable[[Position], Picture]:
    drawn = getattr(board, "picture", board)
    if isinstance(board, type) or not callable(drawn):
        raise GameError(
            f"board cannot be {brief(board)}; give one such as gl.boards.Chomp() or "
            "gl.boards.Grid(look), or a function from a position to a picture."
        )
    return lambda position: as_picture(drawn(position))
