"""The kernels of `kernels.py`, compiled by numba and cached on disk.

`label_plain` and `label_sparse` are the very same functions. Their helpers are written as loops.
Unsigned indices spare numba its check for negative ones.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import njit, uint32, uint64
from numba.extending import overload, register_jitable

from . import kernels


def instead_of(helper: Callable) -> Callable:
    """Make compiled code run the decorated loop wherever it calls the NumPy helper."""
    return lambda loop: overload(helper, strict=False)(lambda *_: loop)


@instead_of(kernels.mark_rare)
def mark_rare(rows: Any, labels: Any, rest: int, rare: Any) -> None:
    for heap in rare:
        label, other = labels[heap], rest - heap
        for i in range(len(rows)):
            rows[i, uint32(labels[uint64(other + i)] ^ label)] = 1


@instead_of(kernels.mark_all)
def mark_all(row: Any, labels: Any, rest: int, half: int) -> None:
    for small in range(1, half + 1):
        row[uint32(labels[uint64(small)] ^ labels[uint64(rest - small)])] = 1


@instead_of(kernels.has_split)
def has_split(labels: Any, rest: int, first: int, last: int, label: int) -> bool:
    found = False
    for small in range(first, last + 1):  # no early exit, so that it becomes vector code
        found |= uint32(labels[uint64(small)] ^ labels[uint64(rest - small)]) == uint32(label)
    return found


@instead_of(kernels.merge)
def merge(seen: Any, marks: Any) -> None:
    for value in range(len(seen)):
        seen[value] |= marks[value]


@instead_of(kernels.first_unseen)
def first_unseen(seen: Any, least: int) -> int:
    value = least
    while seen[uint64(value)]:
        value += 1
    return value


@instead_of(kernels.mark_near)
def mark_near(row: Any, labels: Any, heap: int, back: Any, beside: Any) -> None:
    for i in range(len(back)):
        row[uint32(labels[uint64(heap - back[i])] ^ beside[i])] = 1


@instead_of(kernels.batch_end)
def batch_end(small: int) -> int:
    return 2 * small + 254  # a call costs next to nothing here, so batches start smaller


register_jitable(kernels.occurs)
label_plain = njit(cache=True)(kernels.label_plain)
label_sparse = njit(cache=True)(kernels.label_sparse)


@njit(cache=True)
def unite(covered: Any, values: Any, bits: Any, offsets: Any) -> None:
    for witness in range(len(values)):
        row, shifted = covered[values[witness]], bits[offsets[witness] :]
        for i in range(len(row)):
            row[i] |= shifted[i]


@njit(cache=True)
def label_subtraction(labels: Any, start: int, stop: int, amounts: Any) -> None:
    seen_at = np.empty(len(amounts) + 1, np.int64)  # the last heap that had this label as an option
    for value in range(len(seen_at)):
        seen_at[value] = -1
    for heap in range(start, stop):
        for amount in amounts:
            if amount > heap:
                break
            seen_at[uint32(labels[uint64(heap - amount)])] = heap
        label = 0
        while seen_at[label] == heap:
            label += 1
        labels[heap] = label
