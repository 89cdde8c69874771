"""Labels of take-and-split games by the sparse-space method. docs/speed.md explains it.

A mask sorts labels into *common* (an odd number of bits under the mask) and *rare* (an even
number). A split has a common label only if one of its parts is rare, so when rare heaps are few,
all common options of a heap are found quickly. The mask only affects the speed, never a label.
"""

from collections.abc import Iterator

import numpy as np

from . import kernels
from .kernels import LEAVE_ONE, LEAVE_TWO, NEAR
from .witnesses import mark_witnessed


def fill(
    digits: dict[int, int], unequal: bool, labels: np.ndarray, start: int, stop: int, goal: int
) -> Iterator[int]:
    """Write labels[start:stop] a block at a time, and yield how many labels are final."""
    takes, codes = np.array([d for d in digits.items() if d[0] < stop], int).reshape(-1, 2).T.copy()
    splitting = takes[codes & LEAVE_TWO > 0]
    kernel = kernels.choose(start, goal)
    while start < stop:
        width = 1 << int(labels[:start].max(initial=1)).bit_length()  # no split has a label so big
        common = common_labels(np.bincount(labels[1:start], minlength=width))
        end = min(stop, start + max(64, min(start // 4, 2**16, 2**24 // width)))
        first = max(0, start - int(splitting.max(initial=0)))
        splits = np.zeros((end - first, width + 1), np.uint8)
        table = first, splits, np.zeros(end - first, np.bool_)
        # The sparse kernel takes it that every move fits, with plenty of stones to spare.
        sparse = common.any() and len(splitting) > 0 and start > 2 * takes[-1] + 4 * NEAR
        if sparse:
            near = _near_moves(takes, codes, labels)
            rare = np.flatnonzero((~common).take(labels[NEAR + 1 : start])) + NEAR + 1
            if end - start >= 256:
                mark_witnessed(splits[start - first :], labels[:start], common, kernel.unite)
        while start < end and labels[max(start - 1, 0)] < width:
            if sparse:
                space = splitting, unequal, *near, common, rare
                start = kernel.label_sparse(labels, start, end, space, table)
                rare = rare if common[labels[start - 1]] else np.append(rare, start - 1)
            else:
                start = kernel.label_plain(labels, start, end, (takes, codes, unequal), table)
            yield start


def _near_moves(takes: np.ndarray, codes: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Moves that leave one heap, alone or beside a tiny one: how far back, and the tiny label."""
    moves = {
        (take + tiny, labels[tiny])
        for take, code in zip(takes, codes, strict=True)
        for tiny in range(NEAR + 1)
        if code & (LEAVE_TWO if tiny else LEAVE_ONE)
    }
    return np.array(sorted(moves), int).T.copy()


def common_labels(histogram: np.ndarray) -> np.ndarray:
    """For each label in the histogram, and one more, whether it is common under the best mask.

    While heaps are few, or if no mask makes rare heaps few, no label is common, and every split
    is tried: that is the plain method.
    """
    mask = best_mask(histogram)
    common = np.array([(label & mask).bit_count() % 2 == 1 for label in range(len(histogram) + 1)])
    heaps, common_heaps = histogram.sum(), histogram[common[:-1]].sum()
    return common if heaps > 4000 and common_heaps > 0.75 * heaps else np.zeros_like(common)


def best_mask(histogram: np.ndarray) -> int:
    """The mask that leaves the fewest heaps rare. The histogram's length is a power of two.

    Its Walsh–Hadamard transform gives (rare heaps − common heaps) for all masks at once.

    >>> best_mask(np.bincount([1, 2, 1, 2, 3]))
    3
    """
    spectrum = histogram
    for bit in range(len(histogram).bit_length() - 1):
        low, high = spectrum.reshape(-1, 2, 1 << bit).transpose(1, 0, 2)
        spectrum = np.stack([low + high, low - high], axis=1).ravel()
    return int(spectrum.argmin())
