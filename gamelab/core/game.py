"""A game from its rules, sums of games, and misère play."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from types import GeneratorType
from typing import Any

import networkx as nx

from ..support.errors import CycleError, GameError
from ..support.wording import Text, brief, counted
from . import explanation, graphs, search
from .graphs import Outcome, Solved
from .nimbers import nim_sum
from .positions import Position, as_position, is_collection, listed, replaced


class Game:
    """A game in which both players have the same moves, and whoever cannot move loses.

    The rules are a function from a position to the positions one move away.

    >>> @Game
    ... def rook(position):
    ...     x, y = position
    ...     yield from ((i, y) for i in range(x))
    ...     yield from ((x, j) for j in range(y))
    >>> rook.label((7, 3)), rook.winning_moves((7, 3))
    (4, [(3, 3)])
    """

    no_move = Outcome.LOSS  # for the player who is stuck

    def __init__(self, rules: Callable[[Any], Any]) -> None:
        if not callable(rules):
            raise GameError(
                f"The rules must be a function, not {brief(rules)}; "
                "for a graph, use gl.Game.from_graph(graph)."
            )
        self._rules = rules
        self._name = f"{type(self).__name__}({getattr(rules, '__name__', 'rules')})"
        self._labels: dict[Position, int] = {}
        self._solved: dict[Position, Solved] = {}  # only for play that can reach a cycle

    @staticmethod
    def from_graph(graph: Any) -> Game:
        """The game of moving a token along the edges of a graph."""
        return GraphGame(graph)

    def __repr__(self) -> str:
        return self._name

    def moves(self, position: Position) -> list[Position]:
        """The positions one move away, each once."""
        return self._distinct_options(self.read(position))

    def label(self, position: Position) -> int:
        """The label (Grundy value): the mex of the labels one move away."""
        no_move = int(self.no_move is Outcome.WIN)
        return search.find_label(self.read(position), self.options, self._labels, no_move)

    def outcome(self, position: Position) -> Outcome:
        """Win, loss or draw for the player to move."""
        position = self.read(position)
        if position not in self._solved:
            try:
                return Outcome.WIN if self.label(position) else Outcome.LOSS
            except CycleError:
                options = search.explore(position, self._distinct_options)
                self._solved.update(graphs.solve(options, self.no_move))
        return self._solved[position].outcome

    def wins(self, position: Position) -> bool:
        """Whether the player to move can force a win."""
        return self.outcome(position) is Outcome.WIN

    def winning_moves(self, position: Position) -> list[Position]:
        """Every move that leaves the opponent lost."""
        return list(
            dict.fromkeys(listed(self.each_winning_move(self.read(position)), "winning moves"))
        )

    def best_move(self, position: Position) -> Position | None:
        """A move that wins, or else draws, or else plays on. None if there is no move at all."""
        position = self.read(position)
        won = self.wins(position)
        if position in self._solved:
            return max(self._distinct_options(position), key=self._merit, default=None)
        return next(self.each_winning_move(position), None) if won else self.any_move(position)

    def explain(self, position: Position) -> Text:
        """The reasoning behind a position's label and outcome, for a person to read."""
        position = self.read(position)
        try:
            lines = self._reasons(position)
        except CycleError:
            self.outcome(position)
            outcomes = {move: self.outcome(move) for move in self.moves(position)}
            lines = explanation.by_outcome(position, outcomes)
        winning = list(dict.fromkeys(islice(self.each_winning_move(position), 6)))
        return Text("\n".join([*lines, explanation.conclusion(self.outcome(position), winning)]))

    def graph(self, position: Position) -> nx.DiGraph:
        """All that can be reached. Vertices carry "outcome", and "label" if there is no cycle."""
        position = self.read(position)
        options = search.explore(position, self._distinct_options)
        graph = nx.DiGraph(start=position, misere=self.no_move is Outcome.WIN)
        solved = graphs.solve(options, self.no_move)
        graph.add_nodes_from((vertex, {"outcome": solved[vertex].outcome}) for vertex in options)
        graph.add_edges_from((vertex, move) for vertex in options for move in options[vertex])
        if nx.is_directed_acyclic_graph(graph):
            nx.set_node_attributes(graph, {vertex: self.label(vertex) for vertex in graph}, "label")
        return graph

    def misere(self) -> Game:
        """The same moves with the goal reversed: whoever cannot move wins."""
        return Misere(self)

    def __add__(self, other: Game) -> Game:
        if not isinstance(other, Game):
            raise GameError(f"{brief(other)} is not a Game; add games, as in gl.Nim() + gl.Nim().")
        return Sum([self, other])

    def __radd__(self, other: Any) -> Game:
        return self if other == 0 else self + other  # so that sum(games) works

    # Special games override what follows. These methods take positions that were already read.

    def read(self, position: Any) -> Position:
        return as_position(position)

    def options(self, position: Position) -> list[Position]:
        """What the rules give, perhaps with repeats."""
        return listed(apply_rules(self._rules, position))

    def _distinct_options(self, position: Position) -> list[Position]:
        return list(dict.fromkeys(map(as_position, self.options(position))))

    def any_move(self, position: Position) -> Position | None:
        return next(iter(self._distinct_options(position)), None)

    def moves_to(self, position: Position, label: int) -> Iterator[Position]:
        """The options that have the given label."""
        return (move for move in self._distinct_options(position) if self.label(move) == label)

    def _reasons(self, position: Position) -> list[str]:
        label = self.label(position)
        labels = {move: self.label(move) for move in self._distinct_options(position)}
        return explanation.by_mex(position, labels, label)

    def each_winning_move(self, position: Position) -> Iterator[Position]:
        if not self.wins(position):
            return iter(())
        if position not in self._solved:
            return self.moves_to(position, 0)
        return (move for move in self.moves(position) if self.outcome(move) is Outcome.LOSS)

    def _merit(self, move: Position) -> tuple[int, int]:
        """Win soon, or draw, or lose late. A winner who does not hurry may circle for ever."""
        outcome, moves = self._solved[move]
        return {Outcome.LOSS: (2, -moves), Outcome.DRAW: (1, 0), Outcome.WIN: (0, moves)}[outcome]


def apply_rules(rules: Callable[[Any], Any], position: Position) -> Iterable[Any]:
    """Call a user's rules, which may answer with any collection, or with None for no move."""
    if position is None:
        raise GameError("None cannot be a position; where there is no move, give an empty list.")
    options = rules(position)
    if type(options) is GeneratorType or type(options) is list:
        return options
    if options is None:
        return ()
    if not is_collection(options):
        raise GameError(
            f"The rules gave {brief(options)} for the position {brief(position)}, not a "
            "collection of moves; return a list, or use yield."
        )
    return graphs.in_order(options)


class GraphGame(Game):
    """A token on a graph. It keeps a copy, so later changes to the graph do not reach it."""

    def __init__(self, graph: Any) -> None:
        self.source = graphs.as_graph(graph).copy()
        super().__init__(self.source.successors)
        self._name = f"Game.from_graph(<{len(self.source)} vertices>)"

    def read(self, position: Any) -> Position:
        vertex = as_position(position)
        if vertex not in self.source:
            some = ", ".join(map(brief, islice(self.source, 5))) or "a graph that has vertices"
            raise GameError(f"{brief(vertex)} is not a vertex of the graph; use one like {some}.")
        return vertex


class Sum(Game):
    """Several games side by side. A move is a move in any one of them."""

    def __init__(self, games: Sequence[Game]) -> None:
        if any(isinstance(game, Misere) for game in games):
            raise GameError(
                "A misère game cannot be a part of a sum; "
                "add first and then reverse the goal: (a + b).misere()."
            )
        super().__init__(self._each_move)
        self.parts: list[Game] = []
        for game in games:
            self.parts += game.parts if isinstance(game, Sum) else [game]
        self._name = " + ".join(map(repr, self.parts))

    def label(self, position: Position) -> int:
        return nim_sum(self.part_labels(self.read(position)))

    def part_labels(self, position: Position) -> list[int]:
        return [game.label(part) for game, part in zip(self.parts, position, strict=True)]

    def read(self, position: Any) -> Position:
        ordered = is_collection(position) and not isinstance(position, set | frozenset | dict)
        parts = tuple(position) if ordered else ()
        if len(parts) != len(self.parts):
            raise GameError(
                f"{brief(position)} is not a position of a sum of "
                f"{counted(len(self.parts), 'game')}; give a tuple with one position for each."
            )
        return tuple(game.read(part) for game, part in zip(self.parts, parts, strict=True))

    def _each_move(self, position: Position) -> Iterator[Position]:
        for index, game in enumerate(self.parts):
            for move in game.moves(position[index]):
                yield replaced(position, index, move)

    def any_move(self, position: Position) -> Position | None:
        for index, game in enumerate(self.parts):
            if (move := game.any_move(position[index])) is not None:
                return replaced(position, index, move)
        return None

    def moves_to(self, position: Position, label: int) -> Iterator[Position]:
        labels = self.part_labels(position)
        change = nim_sum(labels) ^ label
        for index, game in enumerate(self.parts):
            for move in game.moves_to(position[index], labels[index] ^ change):
                yield replaced(position, index, move)

    def _reasons(self, position: Position) -> list[str]:
        return explanation.by_sum(position, position, self.part_labels(position))


class Misere(Game):
    """The moves of another game, where whoever cannot move wins. Such a position has label 1."""

    no_move = Outcome.WIN

    def __init__(self, normal: Game) -> None:
        super().__init__(normal.options)
        self.normal = normal
        self._name = f"({normal}).misere()" if isinstance(normal, Sum) else f"{normal}.misere()"

    def misere(self) -> Game:
        return self.normal

    def read(self, position: Any) -> Position:
        return self.normal.read(position)

    def any_move(self, position: Position) -> Position | None:
        return self.normal.any_move(position)
