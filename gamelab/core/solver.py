"""What is known of one game so far, and which search finds out more."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from ..support.errors import CycleError
from . import graphs
from .graphs import Outcome, Solved
from .positions import Position, listed
from .rules import Rules, apply_rules, as_option, refuse_names
from .search import DRAWN, Search, Splits

STATE = {Outcome.WIN: True, Outcome.LOSS: False, Outcome.DRAW: DRAWN}


class Solver:
    """`options_of` gives the moves. `rules` is the user's own function, to name in an error."""

    def __init__(self, options_of: Rules, rules: Rules | None, no_move: Outcome) -> None:
        self.options_of, self.rules, self.no_move = options_of, rules, no_move
        self.labels: dict[Position, int] = {}
        self.won: dict[Position, Any] = {}
        # Only for play that has met a cycle. It holds all that its positions can reach.
        self.solved: dict[Position, Solved] = {}

    def label(self, position: Position) -> int:
        search = Search(self.options_of, self.rules)
        try:
            return search.label(position, self.labels, int(self.no_move is Outcome.WIN))
        except CycleError:
            refuse_names(self.moves, position)
            raise

    def part_labels(self, parts: Sequence[Position], components: Rules) -> list[int]:
        """Only single parts are searched: each of their moves falls apart again."""
        search = Search(lambda part: Splits(map(components, self.moves(part))), self.rules)
        return [search.label(part, self.labels) for part in parts]

    def wins(self, position: Position) -> bool | None:
        """None if a cycle is in the way."""
        if position in self.labels:
            return self.labels[position] != 0
        if (known := self.won.get(position, DRAWN)) is not DRAWN:
            return known
        search = Search(self.options_of, self.rules)
        return search.wins(position, self.won, self.no_move is Outcome.WIN)

    def among_cycles(self, position: Position) -> Outcome:
        """Work back from the ends, through all that can be reached and is not solved yet."""
        if position not in self.solved:
            refuse_names(self.moves, position)
            options = Search(self.moves, self.rules).explore([position], skip=self.solved)
            solved = graphs.solve(options, self.no_move, self.solved)
            self.solved.update(solved)
            self.won.update((vertex, STATE[outcome]) for vertex, (outcome, _) in solved.items())
        return self.solved[position].outcome

    def merit(self, move: Position) -> tuple[int, int]:
        """Win soon, or draw, or lose late. A winner who does not hurry may circle for ever."""
        outcome, moves = self.solved[move]
        return {Outcome.LOSS: (2, -moves), Outcome.DRAW: (1, 0), Outcome.WIN: (0, moves)}[outcome]

    def explore(self, starts: Iterable[Position], most: int | None) -> dict[Position, list]:
        """Each position that can be reached, with its moves. Over `most` are refused at once."""
        search = Search(lambda position: self.moves(position, most and 100 * most), self.rules)
        return search.explore(starts, most=most)

    def moves(self, position: Position, first: int | None = None) -> list[Position]:
        options = map(as_option, apply_rules(self.options_of, position))
        return list(dict.fromkeys(listed(islice(options, first))))
