"""What every playable board has: a position, its moves, and a view with places to click."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from ..core.positions import Position
from ..pictures.picture import Picture
from ..pictures.shapes import Shape
from ..support.errors import GameError
from ..support.wording import brief

MOST_MOVES = 3000

Place: TypeAlias = Any  # the hashable name of a square, a disc or a line


class Move(NamedTuple):
    """A legal move, and how to make it. One with no spot and no pick is offered in a list."""

    after: Board
    words: str  # an order, such as "take 3 from heap B"
    spot: Place = None  # the place to click
    covers: tuple[Place, ...] = ()  # the places that it changes
    group: str = ""  # moves that could share a spot are offered a group at a time
    pick: tuple[Place, ...] = ()  # the places to select, all and only these, before confirming
    marks: tuple[Place, ...] | None = None  # where the next board shows it, if not on its covers


class View(NamedTuple):
    shapes: list[Shape]
    places: dict[Place, Any]  # a Box, or an Arrow for a line


class Board(ABC):
    """A position as it lies on the table. A board never changes: a move leads to another."""

    position: Position
    advice: str  # how to move

    @abstractmethod
    def each_move(self) -> Iterator[Move]: ...

    @abstractmethod
    def view(self, reveal: bool, width: float | None = None) -> View:
        """The picture, with the labels if `reveal` is set, wrapped to `width` if it can be."""

    @property
    def key(self) -> Hashable:
        """Equal for those boards of one play that look and play alike."""
        return self.position

    @property
    def bare(self) -> Board:
        """A board that plays alike, without what earlier moves wrote and no later one reads."""
        return self

    def terms(self) -> list[int] | None:
        """The labels of the parts as they lie, if that is not the order in the position."""
        return None

    def picture(self, reveal: bool = False, width: float | None = None) -> Picture:
        shapes, description = (
            self.view(reveal, width).shapes,
            f"the board at {brief(self.position)}",
        )
        return Picture(shapes, description, lambda room: self.picture(reveal, room))

    @cached_property
    def moves(self) -> list[Move]:
        return few_enough(self.each_move())


def few_enough(moves: Iterable[Any]) -> list[Any]:
    """The moves as a list, unless they are more than a board can offer."""
    found = list(islice(moves, MOST_MOVES + 1))
    if len(found) > MOST_MOVES:
        raise GameError(
            f"A board cannot offer over {MOST_MOVES:,} moves; "
            "start from a smaller position, or ask game.best_move(position)."
        )
    return found
