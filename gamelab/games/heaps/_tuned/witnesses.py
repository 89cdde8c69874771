"""Showing, for thousands of heaps at once, that they have a split with a given rare label.

Fix one part x of the split. As the heap grows by one, the other part grows by one. So the heaps
for which x is a witness of the label r are a shifted copy of the set of heaps with label
r ⊕ label(x). With sets as bits, one OR handles 64 heaps, and a few hundred witnesses leave hardly
any heap uncovered. Every mark is a real split, and the kernel searches for what is left.
"""

from collections.abc import Callable

import numpy as np

HITS = 6.0  # witnesses wanted for the average heap; about e^-HITS of the heaps then get none
ALIKE = 8  # the most witnesses with the same label


def mark_witnessed(
    rows: np.ndarray, labels: np.ndarray, common: np.ndarray, unite: Callable
) -> None:
    """Mark rows[i, r] where a split of len(labels) + i is found to have the rare label r."""
    start, size, width = len(labels), len(rows), len(common) - 1
    # Witnesses come from size..size+pool. Both parts then have known labels, and they differ.
    pool = min(2**12, start // 2 - size)
    others = labels[start - size - pool :]
    share = np.bincount(others, minlength=width) / len(others)
    frequent = np.argsort(-share)[: min(np.count_nonzero(share), 128)]
    values, f, place = _choose(labels[size : size + pool], frequent, share, common)

    # sets[s, f] has bit i set if others[s + i] is frequent[f]. Eight copies spare us bit shifts.
    narrow = np.min_scalar_type(width - 1)
    bits = np.zeros((len(frequent), len(others) // 8 + 16), np.uint8)
    bits[:, : -(-len(others) // 8)] = np.packbits(
        others.astype(narrow) == frequent[:, None].astype(narrow), 1
    )
    pairs = bits[:, :-1].astype(np.uint16) << 8 | bits[:, 1:]
    sets = np.stack([(pairs >> 8 - s).astype(np.uint8) for s in range(8)])
    shift = pool - place
    offsets = np.ravel_multi_index((shift % 8, f, shift // 8), sets.shape)

    covered = np.zeros((width + 1, size // 64 * 8 + 8), np.uint8)
    unite(covered, values, sets.ravel(), offsets)
    by_heap = np.ascontiguousarray(covered.T)
    for bit in range(8):
        np.bitwise_and(by_heap[: (size - bit + 7) // 8], 128 >> bit, out=rows[bit::8])


def _choose(
    pool: np.ndarray, frequent: np.ndarray, share: np.ndarray, common: np.ndarray
) -> tuple[np.ndarray, ...]:
    """For each witness: its rare label, the index of the frequent label, and its place in the pool.

    Witnesses that pair with the most frequent labels cover the most heaps, so they come first. A
    rare label that few heaps exceed is seldom asked for, and gets fewer.
    """
    exceeding = 1 - share.cumsum()
    values = np.flatnonzero(~common[:-1] & (exceeding > 1e-3))
    count = np.bincount(pool, minlength=len(share))
    needed = values[:, None] ^ frequent
    offered = np.minimum(count[needed], ALIKE)
    hits = offered * share[frequent]
    lacking = (HITS + np.log(exceeding[values]))[:, None] - (hits.cumsum(1) - hits)
    taken = np.clip(lacking / share[frequent], 0, offered).astype(int)

    pair = np.repeat(np.arange(taken.size), taken.ravel())
    nth = np.arange(len(pair)) - (taken.cumsum() - taken.ravel())[pair]
    by_label = np.argsort(pool, kind="stable")
    label = needed.ravel()[pair]
    place = by_label[(count.cumsum() - count)[label] + nth * count[label] // taken.ravel()[pair]]
    return values[pair // len(frequent)], pair % len(frequent), place
