"""Sums of games. Their label is the binary sum of the parts' labels, so no product is searched."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ..support.errors import GameError
from ..support.wording import brief, counted
from .game import Game
from .nimbers import nim_sum
from .positions import Position, is_collection, replaced


class SideBySide(Game):
    """A position is some components, and a move changes any one of them."""

    @abstractmethod
    def part_options(self, index: int, part: Position, label: int | None) -> Iterable[Position]:
        """What one component can become. With a label, only what has that label."""

    def after(self, position: Position, index: int, part: Position) -> Position:
        """The whole position, once one component has become `part`."""
        return replaced(position, index, part)

    def options(self, position: Position) -> Iterator[Position]:
        for index, part in enumerate(self.components(position)):
            for move in self.part_options(index, part, None):
                yield self.after(position, index, move)

    def moves_to(self, position: Position, label: int) -> Iterator[Position]:
        """To change the sum by `change`, take one part from its label to label ⊕ change."""
        labels = self.part_labels(position)
        change = nim_sum(labels) ^ label
        for index, part in enumerate(self.components(position)):
            for move in self.part_options(index, part, labels[index] ^ change):
                yield self.after(position, index, move)


class Sum(SideBySide):
    """Several games, on a tuple with a position for each."""

    def __init__(self, games: Sequence[Game]) -> None:
        if any(game.normal is not game for game in games):
            raise GameError(
                "A misère game cannot be a part of a sum; "
                "add first and then reverse the goal: (a + b).misere()."
            )
        self.parts: list[Game] = []
        for game in games:
            self.parts += game.parts if isinstance(game, Sum) else [game]

    def __repr__(self) -> str:
        return " + ".join(map(repr, self.parts))

    def read(self, position: Any) -> Position:
        ordered = is_collection(position) and not isinstance(position, set | frozenset | dict)
        parts = tuple(position) if ordered else ()
        if len(parts) != len(self.parts):
            raise GameError(
                f"{brief(position)} is not a position of a sum of "
                f"{counted(len(self.parts), 'game')}; give a tuple with one position for each."
            )
        return tuple(game.read(part) for game, part in zip(self.parts, parts, strict=True))

    def spelling(self, position: Any) -> Position:
        parts = zip(self.parts, self.read(position), strict=True)
        return tuple(game.spelling(part) for game, part in parts)

    def components(self, position: Position) -> Sequence[Position]:
        return position

    def part_labels(self, position: Position) -> list[int]:
        return [game.label(part) for game, part in zip(self.parts, position, strict=True)]

    def part_options(self, index: int, part: Position, label: int | None) -> Iterable[Position]:
        game = self.parts[index]
        return game._each(part) if label is None else game.moves_to(part, label)

    def find_move(self, position: Position, move: Any) -> Position | None:
        move = self.read(move)
        old, new = self.spelling(position), self.spelling(move)
        for index, game in enumerate(self.parts):
            if replaced(old, index, new[index]) == new:
                found = game.find_move(position[index], move[index])
                if found is not None:
                    return replaced(position, index, found)
        return None
