"""The inner loops of the fast methods, in NumPy. `compiled.py` has the same for numba.

In the take-and-split kernels, `splits[rest - first]` marks labels that splits of `rest` are known
to have. Each such row is worked out once, and serves every digit of the code. A kernel returns
how many labels are final. It returns early when its tables need changing, and often enough for an
interrupt to be noticed.
"""

import sys
from functools import cache
from importlib import import_module
from types import ModuleType

import numpy as np
from numpy import ndarray
from numpy.lib.stride_tricks import sliding_window_view

LEAVE_NONE, LEAVE_ONE, LEAVE_TWO = 1, 2, 4  # the bits of an octal digit
NEAR = 32  # a split with no part this small does not need the latest NEAR labels
WORK = 2 * 10**7  # steps between returns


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


def label_subtraction(labels: ndarray, start: int, stop: int, amounts: ndarray) -> None:
    """Label the heaps start..stop-1 of a subtraction game."""
    largest = amounts.max(initial=0)
    for heap in range(start, stop):
        allowed = amounts if heap >= largest else amounts[amounts <= heap]
        seen = np.zeros(len(amounts) + 1, np.bool_)
        seen.put(labels.take(heap - allowed), True)
        labels[heap] = seen.argmin()


def label_plain(labels: ndarray, start: int, stop: int, rules: tuple, table: tuple) -> int:
    """Try every split. `rules` holds the takes, their digits, and whether parts must differ."""
    (takes, digits, unequal), (first, splits, ready) = rules, table
    work = 0
    for heap in range(start, stop):
        seen = np.zeros(splits.shape[1], np.uint8)
        for i in range(len(takes)):
            rest = heap - takes[i]
            if rest >= 0 and digits[i] & (LEAVE_ONE if rest else LEAVE_NONE):
                seen[labels[rest]] = 1
            if rest >= 2 and digits[i] & LEAVE_TWO:
                if not ready[rest - first]:
                    mark_all(splits[rest - first], labels, rest, (rest - unequal) // 2)
                    ready[rest - first] = True
                merge(seen, splits[rest - first])
        labels[heap] = first_unseen(seen, 0)
        work += heap // 2 + len(takes) * len(seen)
        if work > WORK or labels[heap] == len(seen) - 1:
            return heap + 1
    return stop


def label_sparse(labels: ndarray, start: int, stop: int, space: tuple, table: tuple) -> int:
    """Try the splits with a rare part, NEAR heaps at a time, then look for missing rare labels."""
    (takes, unequal, back, beside, common, rare), (first, splits, ready) = space, table
    stop = min(stop, start + NEAR + WORK // (len(rare) + len(takes) * len(common)))
    for base in range(start, stop, NEAR):
        seen = np.zeros((min(NEAR, stop - base), len(common)), np.uint8)
        for take in takes:
            at, end = base - take - first, base - take - first + len(seen)
            fresh = at + np.argmin(ready[at:end])
            if not ready[fresh]:
                rest, zeros = first + fresh, splits[fresh:end, 0].copy()
                mark_rare(splits[fresh:end], labels, rest, rare[: np.searchsorted(rare, rest)])
                splits[fresh:end, 0] = zeros  # an even split marks 0, and may be against the rules
                ready[fresh:end] = True
            merge(seen.ravel(), splits[at:end].ravel())
        for heap in range(base, base + len(seen)):
            row = seen[heap - base]
            mark_near(row, labels, heap, back, beside)
            label = first_unseen(row, 0)  # every common label that occurs is marked by now
            while not common[label] and occurs(labels, heap, takes, unequal, label):
                label = first_unseen(row, label + 1)
            labels[heap] = label
            if not common[label] or label == len(row) - 1:
                return heap + 1
    return stop


def occurs(labels: ndarray, heap: int, takes: ndarray, unequal: bool, label: int) -> bool:
    """Whether some split has the label. It looks in growing batches, and for all takes in turn."""
    small = 1
    while small <= heap // 2:
        large = batch_end(small)
        for take in takes:
            last = min(large, (heap - take - unequal) // 2)
            if small <= last and has_split(labels, heap - take, small, last, label):
                return True
        small = large + 1
    return False


def batch_end(small: int) -> int:
    return 2 * small + 2046


def has_split(labels: ndarray, rest: int, first: int, last: int, label: int) -> bool:
    """Whether a split of `rest` with a part in first..last has the label."""
    splits = labels[first : last + 1] ^ labels[rest - first : rest - last - 1 : -1]
    return 1 in (splits == label).tobytes()


def mark_all(row: ndarray, labels: ndarray, rest: int, half: int) -> None:
    """Mark the label of every split of `rest` whose smaller part is at most `half`."""
    row[(labels[1 : half + 1] ^ labels[rest - 1 : rest - half - 1 : -1]).astype(np.intp)] = 1


def mark_rare(rows: ndarray, labels: ndarray, rest: int, rare: ndarray) -> None:
    """Mark in rows[i] the label of every split of rest + i with one of these heaps as a part."""
    i = np.arange(len(rows))[:, None]
    places = labels.take(rest + i - rare) ^ labels[rare]
    rows.ravel()[(places + i * rows.shape[1]).ravel()] = 1


def mark_near(row: ndarray, labels: ndarray, heap: int, back: ndarray, beside: ndarray) -> None:
    """Mark each move that leaves heap - back[i], next to a heap with the label beside[i]."""
    row[labels[heap - back] ^ beside] = 1


def merge(seen: ndarray, marks: ndarray) -> None:
    seen |= marks


def first_unseen(seen: ndarray, least: int) -> int:
    return seen.tobytes().index(0, least)


def unite(covered: ndarray, values: ndarray, bits: ndarray, offsets: ndarray) -> None:
    """For each witness, OR the bits from its offset on into the row of its value."""
    width = covered.shape[1]
    if len(bits) * width > sys.maxsize:  # NumPy cannot even describe that view on 32 bits
        rows = covered.view(np.uint64)
        for value, offset in zip(values.tolist(), offsets.tolist(), strict=True):
            rows[value] |= bits[offset : offset + width].view(np.uint64)
        return
    shifted = sliding_window_view(bits, width)
    for value in np.unique(values):
        first, last = values.searchsorted([value, value + 1])
        for at in range(first, last, 128):  # few enough to stay in the processor's cache
            words = shifted[offsets[at : min(at + 128, last)]].view(np.uint64)
            covered[value] |= np.bitwise_or.reduce(words).view(np.uint8)
