"""The inner loops of the fast methods, in NumPy. `compiled.py` has the same for numba."""

import sys
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

LEAVE_NONE, LEAVE_ONE, LEAVE_TWO = 1, 2, 4  # the bits of an octal digit
NEAR = 32  # splits with a part this small are always tried; the others wait on no recent label


def choose(start: int, goal: int) -> ModuleType:
    """The compiled kernels if the job repays loading numba, or else these.

    The first heaps never load it, because they often prove a period and end the job.
    """
    repays = start >= 2048 and goal - start > 30_000
    if repays or f"{__package__}.compiled" in sys.modules:
        return _compiled() or sys.modules[__name__]
    return sys.modules[__name__]


@cache
def _compiled() -> ModuleType | None:
    try:
        return import_module(".compiled", __package__)
    except (ImportError, RuntimeError):  # numba is missing, or has nowhere to keep its cache
        return None


def label_subtraction(labels: np.ndarray, start: int, stop: int, amounts: np.ndarray) -> None:
    """Label the heaps start..stop-1 of a subtraction game."""
    largest = amounts.max(initial=0)
    for heap in range(start, stop):
        allowed = amounts if heap >= largest else amounts[amounts <= heap]
        seen = np.zeros(len(amounts) + 1, np.bool_)
        seen.put(labels.take(heap - allowed), True)
        labels[heap] = seen.argmin()


def unite(covered: np.ndarray, values: np.ndarray, bits: np.ndarray, offsets: np.ndarray) -> None:
    """For each witness, OR the bits from its offset on into the row of its value."""
    shifted = sliding_window_view(bits, covered.shape[1])
    for value in np.unique(values):
        first, last = values.searchsorted([value, value + 1])
        for at in range(first, last, 128):  # few enough to stay in the processor's cache
            words = shifted[offsets[at : min(at + 128, last)]].view(np.uint64)
            covered[value] |= np.bitwise_or.reduce(words).view(np.uint8)


def mark_rare(rows: np.ndarray, labels: np.ndarray, rest: int, rare: np.ndarray) -> None:
    """Mark in rows[i] the label of every split of rest + i with one of these heaps as a part."""
    i = np.arange(len(rows))[:, None]
    splits = labels.take(rest + i - rare) ^ labels[rare]
    rows.ravel()[(splits + i * rows.shape[1]).ravel()] = 1


def mark_all(row: np.ndarray, labels: np.ndarray, rest: int, half: int) -> None:
    """Mark the label of every split of `rest` whose smaller part is at most `half`."""
    row[(labels[1 : half + 1] ^ labels[rest - 1 : rest - half - 1 : -1]).astype(np.intp)] = 1


def has_split(labels: np.ndarray, rest: int, first: int, last: int, label: int) -> bool:
    """Whether a split of `rest` with a part in first..last has the label."""
    splits = labels[first : last + 1] ^ labels[rest - first : rest - last - 1 : -1]
    return 1 in (splits == label).tobytes()


def merge(seen: np.ndarray, row: np.ndarray) -> None:
    seen |= row


def first_unseen(seen: np.ndarray, least: int) -> int:
    return seen.tobytes().index(0, least)


def label_octal(
    labels: np.ndarray,
    heaps: tuple[int, int],
    moves: tuple[Any, bool],
    space: tuple[np.ndarray, np.ndarray],
    table: tuple[int, np.ndarray, bytearray],
    batch: int = 2048,
) -> int:
    """Label a range of heaps, and return how many labels are final.

    moves: the (take, digit) pairs, and whether splits must be unequal.
    space: which labels are common, and the rare heaps above NEAR. None common: try all splits.
    table: `splits[rest - first]` marks labels of splits of `rest`, shared between the digits.
        `ready` is 1 for a row with its rare splits marked, and 2 with its near ones too.

    The run ends early after a new rare heap or a record label, and often enough for an interrupt.
    """
    (start, stop), (digits, unequal) = heaps, moves
    (common, rare), (first, splits, ready) = space, table
    sparse = bool(common.any())
    seen = np.zeros(len(common), np.uint8)
    work = 0
    for heap in range(start, stop):
        seen.fill(0)
        for take, digit in digits:
            rest = heap - take
            if rest >= 0 and digit & (LEAVE_ONE if rest else LEAVE_NONE):
                seen[labels[rest]] = 1
            if rest >= 2 and digit & LEAVE_TWO:
                at = rest - first
                row = splits[at]
                if sparse and not ready[at]:
                    rows = splits[at : at + NEAR]
                    zeros = rows[:, 0].copy()  # an even split marks 0, and may be against the rules
                    mark_rare(rows, labels, rest, rare[: np.searchsorted(rare, rest)])
                    rows[:, 0] = zeros
                    for i in range(at, at + len(rows)):
                        ready[i] = ready[i] or 1
                if ready[at] < 2:
                    half = (rest - unequal) // 2
                    mark_all(row, labels, rest, min(half, NEAR) if sparse else half)
                    work += len(rare) if sparse else half
                    ready[at] = 2
                merge(seen, row)
        # Every common label that occurs is marked now. A rare one has to be looked for.
        label = first_unseen(seen, 0)
        small = 1
        while sparse and not common[label] and small <= heap // 2:
            large = 2 * small + batch
            for take, digit in digits:
                rest = heap - take
                last = min(large, (rest - unequal) // 2)
                if (
                    digit & LEAVE_TWO
                    and small <= last
                    and has_split(labels, rest, small, last, label)
                ):
                    splits[rest - first, label] = 1
                    label, large = first_unseen(seen, label + 1), 0
                    break
            small = large + 1
        labels[heap] = label
        work += len(digits) * len(seen)
        if work > 2 * 10**7 or label == len(seen) - 1 or (sparse and not common[label]):
            return heap + 1
    return stop
