"""The exercises of 03_nim."""

from itertools import product

from ...games.heaps import Nim
from ..strategies import Strategy
from ..values import Move, Moves

NIM = Nim()


def _starts() -> list[tuple[int, ...]]:
    small = [
        *product(range(8), repeat=3),
        *product(range(4), repeat=4),
        *product(range(5), repeat=2),
    ]
    others = [(1,), (4,), (1, 1, 1, 1, 3), (13, 12, 8), (17, 2, 20)]
    return sorted([*small, *others], key=lambda heaps: (sum(heaps), abs(len(heaps) - 3)))


LESSON = "03_nim"
EXERCISES = [
    Move(
        "nim-small",
        NIM,
        (1, 3, 6),
        hints=[
            "You know some lost positions: two equal heaps, and 1, 2, 3 in any order.",
            "Only one heap can change. Which of those lost positions "
            "shares two heaps with this one?",
        ],
    ),
    Moves(
        "nim-all-moves",
        NIM,
        (13, 12, 8),
        hints=[
            "Work out s, the binary sum of all three heaps.",
            "A heap a has a winning move exactly when a ⊕ s is less than a. Try all three.",
        ],
    ),
    Strategy(
        "nim-strategy",
        NIM,
        _starts,
        hints=[
            "gl.nim_sum(heaps) gives s, and Python writes ⊕ as ^.",
            "Look for a heap with heap ^ s < heap.",
            "Copy the heaps with list(heaps), put heap ^ s in that "
            "heap's place, and return the list.",
        ],
    ),
    Move(
        "misere-nim-move",
        NIM.misere(),
        (1, 1, 5),
        hints=[
            "With only single stones left, count them. Who takes the last one?",
            "You want to leave an odd number of single stones.",
        ],
    ),
    Strategy(
        "misere-nim-strategy",
        NIM.misere(),
        _starts,
        hints=[
            "While two heaps or more are above 1, play as in Nim.",
            "With one heap above 1, cut it to 0 or 1, leaving an odd number of single stones.",
            "Remember the case with no heap above 1: just take a stone.",
        ],
    ),
]
