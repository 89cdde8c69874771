"""Subtraction games: take one of a few fixed amounts."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import numpy as np

from ...core.positions import as_whole, listed, unpacked
from ...support.errors import GameError
from ...support.wording import shorten
from . import periods
from ._tuned import kernels
from .game import HeapGame
from .table import LabelTable


class Subtraction(HeapGame):
    """Take one of the given amounts from one heap.

    >>> game = Subtraction({3, 5})
    >>> game.labels_up_to(9).tolist(), game.period()
    ([0, 0, 0, 1, 1, 1, 2, 2, 0, 0], Period(start=0, length=8))
    """

    splits = False

    def __init__(self, *amounts: int | Iterable[int]) -> None:
        super().__init__(self.leaves)
        self.amounts = as_amounts(amounts)
        self._name = f"Subtraction({in_braces(self.amounts)})"
        prove = partial(periods.repeated_window, most_taken=self.amounts[-1])
        self._table = LabelTable(self._fill, prove)

    def leaves(self, heap: int) -> Iterator[int]:
        return (heap - amount for amount in self.amounts if amount <= heap)

    def _fill(self, labels: np.ndarray, start: int, stop: int, goal: int) -> Iterator[int]:
        amounts = np.array([amount for amount in self.amounts if amount < stop], np.int64)
        label_heaps = kernels.choose(start, goal).label_subtraction
        step = max(1, 2_000_000 // (len(amounts) + 100))  # a short wait for an interrupt
        for first in range(start, stop, step):
            last = min(first + step, stop)
            label_heaps(labels, first, last, amounts)
            yield last


def as_amounts(arguments: tuple[Any, ...]) -> tuple[int, ...]:
    """The distinct amounts, smallest first."""
    given = listed(unpacked(arguments), "amounts")
    if not given:
        raise GameError("The game has no amounts; give at least one, as in {3, 5}.")
    return tuple(sorted({as_whole(amount, "An amount", least=1) for amount in given}))


def in_braces(amounts: Iterable[int]) -> str:
    return "{" + shorten(", ".join(map(str, amounts)), 50) + "}"
