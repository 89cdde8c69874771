"""Labels of take-and-split games by the sparse-space method. docs/speed.md explains it.

A mask sorts labels into *common* (an odd number of bits under the mask) and *rare* (an even
number). A split has a common label only if one of its parts is rare, so when rare heaps are few,
all common options of a heap are found quickly. The mask only affects the speed, never a label.
"""

from collections.abc import Iterator

import numpy as np

from . import kernels
from .witnesses import mark_witnessed


def fill(
    digits: dict[int, int], unequal: bool, labels: np.ndarray, start: int, stop: int, goal: int
) -> Iterator[int]:
    """Write labels[start:stop] a block at a time, and yield how many labels are final."""
    moves = [(take, digit) for take, digit in digits.items() if take < stop]
    reach = max((take for take, digit in moves if digit & kernels.LEAVE_TWO), default=0)
    kernel = kernels.choose(start, goal)
    while start < stop:
        width = 1 << int(labels[:start].max(initial=1)).bit_length()  # no split has a label so big
        common = common_labels(np.bincount(labels[1:start], minlength=width))
        sparse = common.any()
        rare = np.flatnonzero((~common).take(labels[:start]) if sparse else [])
        rare = rare[rare > kernels.NEAR]
        end = min(stop, start + max(64, min(start // 4, 2**16, 2**24 // width)))
        first = max(0, start - reach)
        splits = np.zeros((end - first, width + 1), np.uint8)
        if sparse and end - start >= 256:
            mark_witnessed(splits[start - first :], labels[:start], common, kernel.unite)
        table = first, splits, bytearray(end - first)
        while start < end:
            start = kernel.label_octal(
                labels, (start, end), (moves, unequal), (common, rare), table
            )
            yield start
            if labels[start - 1] >= width:
                break
            if sparse and not common[labels[start - 1]] and start - 1 > kernels.NEAR:
                rare = np.append(rare, start - 1)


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
