"""The games of 05_exercises that are not one-line instances."""

from collections.abc import Iterator
from typing import Any

from ...core.game import Game
from ...core.graphs import Outcome
from ...core.nimbers import mex
from ...core.positions import Position
from ...games.heaps import HeapGame, Octal

KAYLES = Octal("0.77")


def digits(divisor: int) -> Game:
    """A position is (digits written, remainder). After 20 digits, it is the starter's turn."""

    def rules(position: tuple[int, int]) -> list[tuple[int, int]]:
        written, remainder = position
        if written < 20:
            first_digit = int(written == 0)
            return [(written + 1, (10 * remainder + d) % divisor) for d in range(first_digit, 10)]
        return [(21, 0)] if written == 20 and remainder else []  # one last move claims the win

    return Game(rules)


@HeapGame
def diagonals(corners: int) -> list[tuple[int, int]]:
    """A diagonal cuts a polygon into two, which share its ends."""
    return [(side, corners + 2 - side) for side in range(3, corners)]


@Game
def one_or_both(position: tuple[int, int]) -> list[tuple[int, int]]:
    x, y = position
    return [move for move in [(x - 1, y), (x, y - 1), (x - 1, y - 1)] if min(move) >= 0]


@Game
def divisors(n: int) -> list[int]:
    return [n - d for d in range(1, n + 1) if n % d == 0]


@Game
def multiply(n: int) -> list[int]:
    return [n * factor for factor in range(2, 10) if n <= 1000]


class Circle(Game):
    """A number is a circle of minus signs. The first move opens it into a tuple of rows."""

    def __init__(self) -> None:
        super().__init__(self._each_move)

    def _each_move(self, position: Position) -> list[Any]:
        if isinstance(position, tuple):
            return KAYLES.moves(position)
        return [(position - turned,) for turned in (1, 2) if turned <= position]

    def label(self, position: Position) -> int:
        if isinstance(position, tuple):
            return KAYLES.label(position)
        return mex(map(KAYLES.label, self.moves(position)))


class NeverMore(Game):
    """A position is (stones, the most that may be taken); a bare number is the start.

    A search of 1,000 stones would be slow. But a higher limit only adds moves, so it is enough
    to know the least winning amount for each heap.
    """

    def __init__(self) -> None:
        super().__init__(self._each_move)
        self._least = [float("inf")]

    def read(self, position: Any) -> Position:
        return (position, position - 1) if isinstance(position, int) else position

    def _each_move(self, position: Position) -> Iterator[Position]:
        stones, most = position
        return ((stones - take, take) for take in range(1, min(stones, most) + 1))

    def outcome(self, position: Position) -> Outcome:
        stones, most = self.read(position)
        least = self._least
        for n in range(len(least), stones + 1):
            least.append(next(take for take in range(1, n + 1) if least[n - take] > take))
        return Outcome.WIN if least[stones] <= most else Outcome.LOSS

    def each_winning_move(self, position: Position) -> Iterator[Position]:
        return (move for move in self._each_move(position) if not self.wins(move))
