"""Misère play: the same moves, with the goal reversed."""

from collections.abc import Iterable
from typing import Any

from .game import Game
from .graphs import Outcome
from .positions import Position


class Misere(Game):
    """The moves of another game, where whoever cannot move wins. Such a position has label 1.

    Labels do not add by ⊕ here, so whole positions are searched.
    """

    no_move = Outcome.WIN

    def __init__(self, normal: Game) -> None:
        self._normal, self._rules, self.source = normal, normal._rules, normal.source

    def __repr__(self) -> str:
        name = repr(self.normal)
        return f"({name}).misere()" if " + " in name else f"{name}.misere()"

    @property
    def normal(self) -> Game:
        return self._normal

    def misere(self) -> Game:
        return self.normal

    def options(self, position: Position) -> Iterable[Position]:
        return self.normal.options(position)

    def read(self, position: Any) -> Position:
        return self.normal.read(position)

    def spelling(self, position: Any) -> Position:
        return self.normal.spelling(position)

    def any_move(self, position: Position) -> Position | None:
        return self.normal.any_move(position)

    def find_move(self, position: Position, move: Any) -> Position | None:
        return self.normal.find_move(position, move)
