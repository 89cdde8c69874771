"""The exercises of 02_binary_sum."""

from itertools import product
from typing import Any

from ...games.heaps import Subtraction
from ..answers import as_numbers
from ..functions import Function
from ..strategies import Strategy
from ..values import Labels, Move, Moves, Value
from .graphs import FIGURE_2, THREE_OR_FIVE

SUMS = [(7, 4), (3, 6), (16, 5), (13, 22)]
AFTER_ANIA = [move for n in [*range(21), 100] for move in THREE_OR_FIVE.moves((n, n))]
TRIPLES = [(a, b, c) for a, b, c in product(range(16), repeat=3) if c < a ^ b]
MEX = "A label is the least of 0, 1, 2, ... that is not among the labels one move away."


def _wrong_column(index: int, claim: int) -> str:
    a, b = SUMS[index]
    if str(claim) == f"{a ^ b:b}":
        return f"{claim} is {a} ⊕ {b} in binary. Give it as an ordinary number."
    wrong_bits = a ^ b ^ claim
    return f"{a} ⊕ {b} is not {claim}. Look again at the column worth {wrong_bits & -wrong_bits}."


def _lemma_fault(case: tuple[int, int, int], result: Any) -> str | None:
    a, b, c = case
    x, y = as_numbers(result, 2)
    if not ((0 <= x < a and y == b) or (x == a and 0 <= y < b)):
        return f"one of {a} and {b} must get smaller, and the other must stay as it is."
    return None if x ^ y == c else f"{x} ⊕ {y} is {x ^ y}, not {c}."


LESSON = "02_binary_sum"
EXERCISES = [
    Strategy(
        "mirror",
        THREE_OR_FIVE,
        AFTER_ANIA,
        hints=[
            "If the heaps are equal and Ania can move, is the same move open in the other heap?",
            "Bartek can always make the two heaps equal again.",
        ],
    ),
    Move(
        "win-plus-loss",
        THREE_OR_FIVE,
        (14, 9),
        hints=[
            "For loss + loss, let Bartek always answer in the game in which Ania has just moved.",
            "For win + loss, one move turns it into loss + loss. Which of 14 and 9 is the win?",
        ],
    ),
    Value(
        "binary-sums",
        lambda: [a ^ b for a, b in SUMS],
        _wrong_column,
        hints=[
            "Write each number as a sum of different powers of two: 7 = 4 + 2 + 1.",
            "Cross out the powers that both numbers have, and add up the rest.",
        ],
    ),
    Function(
        "lemma",
        TRIPLES,
        _lemma_fault,
        hints=[
            "If b stays, the new a is forced: which x has x ⊕ b = c? Add ⊕ b to both sides.",
            "The candidates are (b ⊕ c, b) and (a, a ⊕ c). One of them is a step down.",
            "For the proof, look at the highest column in which c and a ⊕ b differ.",
        ],
    ),
    Moves(
        "label-zero",
        Subtraction(1, 3, 4),
        10,
        hints=[
            "Can a move join two vertices with label 0? Can a vertex "
            "with label 2 lack a move to 0?",
            "The winning moves are those that lead to label 0. Read the labels of 9, 7 and 6.",
        ],
    ),
    Labels(
        "figure-1-labels",
        THREE_OR_FIVE,
        [*range(8), 100],
        hints=[
            MEX,
            "Carry on to 15. Once the last five labels repeat, everything after them does.",
        ],
    ),
    Labels("figure-2a-label", FIGURE_2["a"], ["s"], hints=[MEX, "Do d, c and e, then a and b."]),
    Labels("figure-2b-label", FIGURE_2["b"], ["s"], hints=[MEX, "Do e, c and d, then a and b."]),
    Move(
        "two-heaps-move",
        THREE_OR_FIVE,
        (100, 110),
        hints=[
            "You want to leave two heaps with equal labels.",
            "The heap of 110 has label 2, so it has a move to label 1. Use the remainders by 8.",
        ],
    ),
]
