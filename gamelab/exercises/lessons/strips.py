"""The exercises of 04_strips."""

from itertools import product

from ...games.heaps import HeapGame, Strips
from ..functions import Formula, Rules
from ..values import Labels, Move, Moves, Value

TWO_OR_FOUR, TWO_OR_SIX = Strips(2, 4), Strips(2, 6)


@HeapGame
def split_nim(heap: int) -> list[tuple[int, int]]:
    return [(part, rest - part) for rest in range(heap) for part in range(rest // 2 + 1)]


def _longest_strip_needed() -> int:
    """The least limit with which the Guy–Smith test succeeds."""
    return next(limit for limit in range(100) if TWO_OR_SIX.period(limit))


def _why_not(_: int, limit: int) -> str:
    if limit >= 0 and TWO_OR_SIX.period(limit):
        return f"The labels up to {limit} are enough, but the test needs fewer."
    return f"The labels up to {limit} do not cover all the comparisons that the test asks for."


LESSON = "04_strips"
EXERCISES = [
    Rules(
        "strips-rules",
        TWO_OR_FOUR,
        range(21),
        name=lambda left: left if isinstance(left, int) else (*left, 0, 0)[:2],
        hints=[
            "After blackening `size` cells, n - size white ones are "
            "left, on the two sides together.",
            "Use two loops: one over the sizes 2 and 4, one over the number of cells on the left.",
        ],
    ),
    Labels(
        "strips-by-hand",
        TWO_OR_FOUR,
        [7, 8],
        hints=[
            "From 7 you can leave 5, 4+1 or 3+2 by blackening two, "
            "and 3 or 2+1 by blackening four.",
            "Use ⊕ within each option, and then mex across the options.",
        ],
    ),
    Moves(
        "strips-5-12",
        TWO_OR_FOUR,
        (5, 12),
        hints=[
            "The labels are 2 and 6. Either the 5 must get label 6, or the 12 must get label 2.",
            "Set the triangle to k = 12, and look for a 2 on each lit diagonal.",
        ],
    ),
    Move(
        "strips-20",
        TWO_OR_FOUR,
        20,
        hints=[
            "You need no labels. Which positions were lost by mirroring in lesson 02?",
            "Leave two strips of the same length.",
        ],
    ),
    Formula(
        "strips-2-6",
        TWO_OR_SIX,
        range(201),
        hints=[
            "Try different numbers of columns, until the rows are alike.",
            "The lengths 0, 1 and 2 need a case of their own. After them, only n % 4 matters.",
        ],
    ),
    Value(
        "strips-2-6-proof",
        _longest_strip_needed,
        _why_not,
        hints=[
            "Find s, p and t for this game: where the pattern starts, "
            "its length, and the largest move.",
            "The last comparison has n = 2s + p + t - 1, and it looks at the strip of n + p.",
        ],
    ),
    Formula(
        "split-nim",
        split_nim,
        sorted(product(range(9), repeat=2), key=sum),
        hints=[
            "Work out the labels of single heaps 0 to 4 by hand.",
            "x ⊕ y is never more than x + y. So can a split of fewer than n stones have label n?",
        ],
    ),
]
