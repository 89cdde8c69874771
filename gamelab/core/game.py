"""A game from its rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from itertools import islice
from typing import Any

import networkx as nx

from ..support.errors import CycleError, GameError
from ..support.wording import Text, brief
from . import explanation, graphs
from .graphs import Outcome
from .nimbers import nim_sum
from .patterns import Patterns
from .positions import Position, as_position, is_collection, listed
from .rules import Rules, apply_rules, as_option, blame, refuse_names
from .solver import Solver

# What a class may answer by a theorem about its moves. A subclass with other moves loses these.
THEOREMS = (
    *("components", "spelling", "label", "outcome", "best_move", "misere", "reasons"),
    *("part_labels", "moves_to", "each_winning_move", "any_move", "find_move"),
)


class Game(Patterns):
    """A game in which both players have the same moves, and whoever cannot move loses.

    The rules are a function from a position to the positions one move away.

    >>> @Game
    ... def rook(position):
    ...     x, y = position
    ...     yield from ((i, y) for i in range(x))
    ...     yield from ((x, j) for j in range(y))
    >>> rook.label((7, 3)), rook.winning_moves((7, 3))
    (4, [(3, 3)])

    `parts(position)` may give independent positions that it falls into, whose labels add by ⊕.
    A subclass overrides `options`, and perhaps `read`, `spelling` and `components`.
    """

    no_move = Outcome.LOSS  # for the player who is stuck
    has_labels = True
    source: nx.DiGraph | None = None  # the graph, if the game was given as one
    _rules: Any = None
    _parts: Rules | None = None

    def __init__(self, rules: Rules | None = None, *, parts: Rules | None = None) -> None:
        if not callable(rules) and (rules is not None or type(self).options is Game.options):
            raise GameError(
                f"The rules must be a function, not {brief(rules)}; "
                "for a graph, use gl.Game.from_graph(graph)."
            )
        if parts is not None and not callable(parts):
            raise GameError(f"parts cannot be {brief(parts)}; give a function of the position.")
        self._rules, self._parts = rules, parts

    def __init_subclass__(cls) -> None:
        """Whichever of `options` and `moves` a subclass overrides, everything follows it."""
        own = dict(vars(cls))
        if "options" in own:
            cls._unfiltered = cls.options
        elif "moves" in own:
            cls.options = lambda self, position: self.moves(position)  # type: ignore[method-assign]
        for name in THEOREMS if own.keys() & {"options", "moves"} else ():
            if name not in own:
                setattr(cls, name, vars(Game)[name])

    @staticmethod
    def from_graph(graph: Any) -> Game:
        """The game of moving a token along the edges of a graph."""
        from .token import GraphGame

        game = GraphGame(graph)
        return game.misere() if graphs.no_move_in(game.source) is Outcome.WIN else game

    def __repr__(self) -> str:
        name = "" if self._rules is None else getattr(self._rules, "__name__", "rules")
        return f"{type(self).__name__}({name})"

    # What a game is. All but `read` take a position that was already read.

    def options(self, position: Position) -> Iterable[Position]:
        """The positions one move away, perhaps with repeats. They are taken only as needed."""
        return apply_rules(self._rules, position)

    _unfiltered = options  # what `super().moves` lists, in a subclass that overrides `moves`

    def read(self, position: Any) -> Position:
        """A position as people type it, in the hashable form that `options` takes."""
        return as_option(position)

    def spelling(self, position: Any) -> Position:
        """One value for all the ways to write a position, by which answers are compared."""
        position = self.read(position)
        return position[0] if isinstance(position, tuple) and len(position) == 1 else position

    def components(self, position: Position) -> Sequence[Position]:
        """The independent positions that this one falls into. A move is a move in one of them."""
        parts = [position] if self._parts is None else self._parts(position)
        if not is_collection(parts):
            raise GameError(
                f"parts gave {brief(parts)} for {brief(position)}; return a list of positions."
            )
        return list(map(as_position, listed(parts, "parts")))

    # What people ask.

    def moves(self, position: Position) -> list[Position]:
        """The positions one move away, each once."""
        return list(dict.fromkeys(listed(self._each(self.read(position), self._unfiltered))))

    def label(self, position: Position) -> int:
        """The label (Grundy value): the mex of the labels one move away."""
        position = self.read(position)
        if self._falls_apart:
            return nim_sum(self.part_labels(position))
        return self._solver.label(position)

    def outcome(self, position: Position) -> Outcome:
        """Win, loss or draw for the player to move."""
        position = self.read(position)
        won = None
        if position not in self._solver.solved:
            with suppress(CycleError):
                quick = self._labels_are_quick
                won = self.label(position) != 0 if quick else self._solver.wins(position)
        if won is None:
            return self._solver.among_cycles(position)
        return Outcome.WIN if won else Outcome.LOSS

    def wins(self, position: Position) -> bool:
        """Whether the player to move can force a win."""
        return self.outcome(position) is Outcome.WIN

    def winning_moves(self, position: Position) -> list[Position]:
        """Every move that leaves the opponent lost."""
        winning = self.each_winning_move(self.read(position))
        return list(dict.fromkeys(listed(winning, "winning moves")))

    def best_move(self, position: Position) -> Position | None:
        """A move that wins, or else draws, or else plays on. None if there is no move at all."""
        position = self.read(position)
        won = self.wins(position)
        if position in self._solver.solved:
            return max(self.moves(position), key=self._solver.merit, default=None)
        return next(self.each_winning_move(position), None) if won else self.any_move(position)

    def explain(self, position: Position) -> Text:
        """The reasoning behind a position's label and outcome, for a person to read."""
        position = self.read(position)
        try:
            lines = self.reasons(position)
        except CycleError:
            outcomes = {move: self.outcome(move) for move in self.moves(position)}
            lines = explanation.by_outcome(position, outcomes)
        winning = list(dict.fromkeys(islice(self.each_winning_move(position), 6)))
        return Text("\n".join([*lines, explanation.conclusion(self.outcome(position), winning)]))

    def graph(self, position: Position = None, *, most: int | None = None) -> nx.DiGraph:
        """All that can be reached, or the whole of a game that was given as a graph.

        Vertices carry "outcome", and "label" if there is no cycle. Over `most` are refused.
        """
        if position is None and self.source is None:
            raise GameError(f"{self} needs a position to start from; write (game, position).")
        start = None if position is None else self.read(position)
        options = self._solver.explore(self.source or () if start is None else [start], most)
        graph = nx.DiGraph(start=start, misere=self.no_move is Outcome.WIN)
        solved = graphs.solve(options, self.no_move)
        graph.add_nodes_from((vertex, {"outcome": solved[vertex].outcome}) for vertex in options)
        graph.add_edges_from((vertex, move) for vertex in options for move in options[vertex])
        if not nx.is_directed_acyclic_graph(graph):
            refuse_names(self.moves, next(iter(options)))
        elif self.has_labels:
            nx.set_node_attributes(graph, graphs.labels(graph), "label")
        if self.source is not None:
            nx.set_node_attributes(graph, nx.get_node_attributes(self.source, "pos"), "pos")
        return graph

    def misere(self) -> Game:
        """The same moves with the goal reversed: whoever cannot move wins."""
        from .misere import Misere

        return Misere(self)

    def __add__(self, other: Game) -> Game:
        from .sums import Sum

        if not isinstance(other, Game):
            raise GameError(f"{brief(other)} is not a Game; add games, as in gl.Nim() + gl.Nim().")
        return Sum([self, other])

    def __radd__(self, other: Any) -> Game:
        return self if other == 0 else self + other  # so that sum(games) works

    # What boards and exercises ask, of positions that were already read. A game with a theorem
    # overrides these to spare the search.

    @property
    def normal(self) -> Game:
        """The same moves, where whoever cannot move loses."""
        return self

    def any_move(self, position: Position) -> Position | None:
        return next(self._each(position), None)

    def find_move(self, position: Position, move: Any) -> Position | None:
        """The option that `move` is a way to write, if there is one."""
        wanted = self.spelling(move)
        alike = [option for option in self.moves(position) if self.spelling(option) == wanted]
        return min(alike, key=lambda option: option != as_position(move), default=None)

    def moves_to(self, position: Position, label: int) -> Iterator[Position]:
        """The options that have the given label."""
        return (move for move in self._each(position) if self.label(move) == label)

    def each_winning_move(self, position: Position) -> Iterator[Position]:
        if not self.wins(position):
            return iter(())
        if self._labels_are_quick and position not in self._solver.solved:
            return self.moves_to(position, 0)
        return (move for move in self._each(position) if self.outcome(move) is Outcome.LOSS)

    def part_labels(self, position: Position) -> list[int]:
        """The labels of the components, or none if the game does not fall apart."""
        if not self._falls_apart:
            return []
        return self._solver.part_labels(self.components(position), self.components)

    def reasons(self, position: Position) -> list[str]:
        """The lines of `explain` that lead to the label."""
        label, labels = self.label(position), self.part_labels(position)
        if len(labels) > 1:
            return explanation.by_sum(position, self.components(position), labels)
        options = list(islice(self._each(position), 5000))
        if len(options) == 5000:
            return [f"{brief(position)} has too many moves to list. Its label is {label}."]
        return explanation.by_mex(position, {move: self.label(move) for move in options}, label)

    @cached_property
    def _solver(self) -> Solver:
        plain = type(self).options is Game.options  # then a search can spare the call in between
        return Solver(self._rules if plain else self.options, self._rules, self.no_move)

    @cached_property
    def _falls_apart(self) -> bool:
        return self._parts is not None or type(self).components is not Game.components

    @cached_property
    def _labels_are_quick(self) -> bool:
        return self._falls_apart or type(self).label is not Game.label

    def _each(self, position: Position, options: Rules | None = None) -> Iterator[Position]:
        try:
            for option in apply_rules(options or self.options, position):
                yield as_option(option)
        except Exception as error:
            blame(error, self._rules, [position])
            raise


def as_game(game: Any) -> Game:
    """The game, or the advice that suits what was given in its place."""
    if isinstance(game, Game):
        return game
    name = getattr(game, "__name__", "rules").replace("<lambda>", "rules")
    if isinstance(game, type):
        raise GameError(f"{name} is a kind of game; add brackets to make one, as in {name}(…).")
    if callable(game):
        raise GameError(
            f"{name} is a function, and not yet a game; "
            f"put @gl.Game on the line above its def, or write gl.Game({name})."
        )
    raise GameError(f"{brief(game)} is not a game; give one such as gl.Nim() or gl.Game(rules).")


def __getattr__(name: str) -> Any:
    """The first release kept these classes here."""
    home = {"Misere": ".misere", "Sum": ".sums", "GraphGame": ".token"}.get(name)
    if home is None:
        raise AttributeError(name)
    return getattr(import_module(home, __package__), name)
