"""What every playable board has: a position, its moves, and a view with places to click."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from ..core.positions import Position
from ..pictures.shapes import Box, Shape
from ..support.errors import GameError

MOST_MOVES = 3000


class Move(NamedTuple):
    """A legal move, and how to make it on the board."""

    after: Board
    words: str  # an order, such as "take 3 from heap 2"
    spot: Hashable = None  # the place to click; a move without one is offered in a list
    covers: tuple[Hashable, ...] = ()  # the places that it changes
    group: str = ""  # moves that could share a spot are offered a group at a time


class View(NamedTuple):
    shapes: list[Shape]
    places: dict[Hashable, Box]


class Board(ABC):
    """A position as it lies on the table. A board never changes: a move leads to another."""

    position: Position
    advice: str  # how to move

    @abstractmethod
    def each_move(self) -> Iterator[Move]: ...

    @abstractmethod
    def view(self, reveal: bool) -> View:
        """The picture, with the labels if `reveal` is set."""

    @cached_property
    def moves(self) -> list[Move]:
        moves = list(islice(self.each_move(), MOST_MOVES + 1))
        if len(moves) > MOST_MOVES:
            raise GameError(
                f"A board cannot offer over {MOST_MOVES:,} moves; "
                "start from a smaller position, or ask game.best_move(position)."
            )
        return moves
