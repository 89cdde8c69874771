"""A game on heaps, from the rules for one heap."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np

from ...core import explanation
from ...core.game import Game, apply_rules
from ...core.nimbers import mex, nim_sum
from ...core.positions import Heaps, Position, as_heaps, as_whole, each_heap, listed, replaced
from ...support.errors import GameError
from ...support.wording import brief
from .periods import Period
from .table import LabelTable

Left = int | Heaps  # what a move leaves of one heap


class HeapGame(Game):
    """A move changes one heap into a smaller heap, or into a tuple of smaller heaps.

    A position is one heap or a tuple of heaps. Only single heaps are ever searched, since the
    label of several is the binary sum of their labels.

    >>> @HeapGame
    ... def squares(n):
    ...     return [n - k * k for k in range(1, n + 1) if k * k <= n]
    >>> squares.losing_heaps(20), squares.label((4, 6))
    ([0, 2, 5, 7, 10, 12, 15, 17, 20], 3)
    """

    def __init__(self, rules: Callable[[int], Any]) -> None:
        super().__init__(rules)
        self._table = LabelTable(self._fill_by_definition, limit="positions")

    def label(self, position: Position) -> int:
        return nim_sum(self._heap_labels(self.read(position)))

    def labels_up_to(self, last: int) -> np.ndarray:
        """The labels of heaps 0..last, as an array whose index is the heap."""
        return self._table.up_to(as_whole(last, "The last heap"))

    def losing_heaps(self, last: int) -> list[int]:
        """The heaps in 0..last that the player to move loses."""
        return np.flatnonzero(self.labels_up_to(last) == 0).tolist()

    def period(self, limit: int = 10**6) -> Period | None:
        """The least period that the labels of heaps 0..limit prove, or None."""
        return self._table.find_period(as_whole(limit, "The limit"))

    def _fill_by_definition(self, labels: np.ndarray, start: int, stop: int, _: int) -> Iterator:
        label = labels.item
        for heap in range(start, stop):
            labels[heap] = mex(
                {
                    label(left) if isinstance(left, int) else nim_sum(map(label, left))
                    for left in self.leaves(heap)
                }
            )
            yield heap + 1

    def leaves(self, heap: int) -> Iterator[Left]:
        """What each move leaves of one heap."""
        for option in listed(apply_rules(self._rules, heap)):
            if type(option) is int and 0 <= option < heap:
                yield option
                continue
            try:
                left = as_heaps(option)
            except GameError:
                left = heap
            if any(part >= heap for part in each_heap(left)):
                raise GameError(
                    f"The rules turn a heap of {heap} into {brief(option)}; a move must leave "
                    "whole heaps that are smaller and not negative (for other rules, use gl.Game)."
                )
            yield left

    def _leaves_with(self, heap: int, label: int) -> Iterator[Left]:
        """Those of `leaves` that have the given label."""
        return (left for left in self.leaves(heap) if nim_sum(self._heap_labels(left)) == label)

    @cached_property
    def splits(self) -> bool:
        """Whether moves can split heaps. A user's rules show that on small heaps."""
        for heap in range(33):
            with suppress(Exception):  # faulty rules are reported when the user reaches the fault
                if any(isinstance(left, tuple) for left in self.leaves(heap)):
                    return True
        return False

    def after(self, position: int | Heaps, index: int, left: Left) -> int | Heaps:
        """The whole position once one heap has become `left`."""
        if isinstance(left, int) and not self.splits:
            return replaced(position, index, left)
        heaps = each_heap(position)
        after = (*heaps[:index], *each_heap(left), *heaps[index + 1 :])
        return tuple(sorted(filter(None, after), reverse=True))

    def _heap_labels(self, position: int | Heaps) -> list[int]:
        heaps = each_heap(position)
        self._table[max(heaps, default=0)]  # one long run, not many short ones
        return [self._table[heap] for heap in heaps]

    def read(self, position: Any) -> int | Heaps:
        return as_heaps(position)

    def _each_move(self, position: int | Heaps) -> Iterator[int | Heaps]:
        for index, heap in enumerate(each_heap(position)):
            for left in self.leaves(heap):
                yield self.after(position, index, left)

    def options(self, position: Position) -> list[Position]:
        return listed(self._each_move(position))

    def any_move(self, position: Position) -> Position | None:
        return next(self._each_move(position), None)

    def moves_to(self, position: Position, label: int) -> Iterator[Position]:
        labels = self._heap_labels(position)
        change = nim_sum(labels) ^ label
        for index, heap in enumerate(each_heap(position)):
            for left in self._leaves_with(heap, labels[index] ^ change):
                yield self.after(position, index, left)

    def _reasons(self, position: Position) -> list[str]:
        heaps = each_heap(position)
        if len(heaps) > 1:
            return explanation.by_sum(position, heaps, self._heap_labels(position))
        if len(list(islice(self._each_move(position), 5000))) < 5000:
            return super()._reasons(position)
        return [f"{brief(position)} has too many moves to list. Its label is {self.label(heaps)}."]
