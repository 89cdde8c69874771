"""The exercises of 05_exercises: the twelve problems of Vopravil's Boutonova metoda."""

from dataclasses import dataclass
from itertools import product
from typing import Any

from ...core.graphs import Outcome
from ...core.positions import Position, is_collection
from ...games.heaps import GrundysGame, Nim, Subtraction
from ...support.wording import brief, listing
from ..answers import as_number, as_outcome, wrong_kind
from ..exercise import GameExercise
from ..functions import Function, Rule
from ..values import Move, Moves, Value, Winner
from ..verdicts import Refuted
from .problem_games import (
    KAYLES,
    Circle,
    NeverMore,
    diagonals,
    digits,
    divisors,
    multiply,
    one_or_both,
)

ONE_TO_FOUR, GRUNDY, NEVER_MORE = Subtraction(1, 2, 3, 4), GrundysGame(), NeverMore()
DIVISORS = divisors.misere()


@dataclass
class Refutation(GameExercise):
    """A pair: a move, and a reply that beats it."""

    position: Position

    def judge(self, answer: Any) -> str:
        pair = list(answer) if is_collection(answer) and not isinstance(answer, set) else []
        if len(pair) != 2 or not all(map(is_collection, pair)):
            raise wrong_kind(answer, "two positions: after the move, and after the reply")
        move = self.legal(self.position, pair[0])
        if move is None:
            raise Refuted(f"No move leads from {self.said(self.position)} to {brief(pair[0])}.")
        return Move(self.id, self.game, move).judge(pair[1])


@dataclass
class LastDigit(Winner):
    """Problem 3. A wrong answer is shown the end of a game, since its opening says nothing."""

    divisor: int

    def judge(self, answer: Any) -> str:
        if as_outcome(answer) in (None, self.game.outcome(self.position)):
            return super().judge(answer)
        if as_outcome(answer) is Outcome.DRAW:
            raise Refuted("After twenty digits, one of the players has won.")
        last = {n: -10 * n % self.divisor for n in range(10**18, 10**18 + self.divisor)}
        number = max(last, key=last.__getitem__)
        if last[number] > 9:
            raise Refuted(f"Suppose the first 19 digits are {number}. Which last digit would win?")
        raise Refuted(
            f"After {number}, the second player writes {last[number]} and wins. "
            "Can any other 19 digits prevent that?"
        )


def _pairs(size: int) -> list[tuple[int, ...]]:
    return sorted(product(range(size), repeat=2), key=sum)


def _signs(position: Position) -> str:
    if isinstance(position, int):
        return f"a circle of {position}"
    rows = [row for row in position if row]
    return (
        f"{'rows' if len(rows) > 1 else 'a row'} of {listing(rows)}" if rows else "no minus at all"
    )


def _stones(position: Any) -> int:
    return position if isinstance(position, int) else position[0]


def _length_fault(corners: int, result: Any) -> str | None:
    position: Position = corners
    played = 0
    while (position := diagonals.best_move(position)) is not None:
        played += 1
    claim = as_number(result, "a function that gives a whole number")
    if claim == played:
        return None
    return f"a game on {corners} corners can take {'more' if claim < played else 'fewer'} moves."


def _won_heap(_: int, heap: int) -> str:
    if not 1 <= heap <= 60:
        return f"{heap} is not between 1 and 60."
    return f"You call {heap} lost, but splitting it into {GRUNDY.best_move(heap)} wins."


SMALL_FIRST = "Mark the small heaps as won or lost, from 0 upwards."
TWO_MOVES = "Whatever your opponent takes, what total can you make the two moves add up to?"
LAST_DIGIT = "Only the last digit or two matter. The last digit chooses among ten numbers in a row."
GRUNDY_LABELS = "Label the single heaps first. A split into a and b has label(a) ⊕ label(b)."
ODD_HEAP = "What happens once somebody takes a single stone?"
HALVE = "From an even heap, nobody dares to take an odd amount. So count in pairs of stones."

LESSON = "05_exercises"
EXERCISES = [
    Move("problem-1a", ONE_TO_FOUR, 25, hints=[SMALL_FIRST, TWO_MOVES]),
    Move("problem-1b", ONE_TO_FOUR, 24, hints=[SMALL_FIRST, TWO_MOVES]),
    Rule("problem-1c", ONE_TO_FOUR, range(201), hints=[TWO_MOVES, "Look at n % 5."]),
    Move("problem-2a", Nim(), (7, 11), hints=["Try 1 and 2 stones first.", "Prepare to mirror."]),
    Rule("problem-2b", Nim(), _pairs(21), hints=["Try small heaps.", "When does mirroring work?"]),
    LastDigit(
        "problem-3a",
        digits(7),
        (0, 0),
        divisor=7,
        hints=[
            LAST_DIGIT,
            "Must ten numbers in a row include a multiple of 7?",
        ],
    ),
    LastDigit(
        "problem-3b",
        digits(13),
        (0, 0),
        divisor=13,
        hints=[
            LAST_DIGIT,
            "Ten numbers in a row can miss every multiple of 13. Who decides which ten they are?",
            "The 19th digit chooses among ten blocks of ten. Can each "
            "of them hold a multiple of 13?",
        ],
    ),
    Function(
        "problem-4-length",
        range(3, 41),
        _length_fault,
        hints=[
            "What shape are the pieces when no diagonal can be added?",
            "Add up the angles: those of an n-gon make (n - 2) × 180 degrees.",
        ],
    ),
    Rule(
        "problem-4",
        diagonals,
        range(3, 41),
        hints=[
            "Do the players' choices change the number of moves?",
            "The starter wins when the number of moves is odd.",
        ],
    ),
    Moves(
        "problem-5",
        Subtraction(1, 2, 4),
        25,
        hints=[
            SMALL_FIRST,
            "None of 1, 2 and 4 is a multiple of 3.",
        ],
    ),
    Rule("problem-5-rule", Subtraction(1, 2, 4), range(201), hints=[SMALL_FIRST, "Look at n % 3."]),
    Rule(
        "problem-6",
        Nim(),
        _pairs(8),
        hints=[
            "Mark the corner as lost. Then every square in its row and column is won.",
            "Think of the distances to the two edges as heaps.",
        ],
    ),
    Move(
        "problem-7",
        one_or_both,
        (10, 7),
        hints=[
            "Fill in a small grid, starting from (0, 0).",
            "Look at which heaps are odd and even.",
        ],
    ),
    Rule(
        "problem-7-rule",
        one_or_both,
        _pairs(16),
        hints=[
            "Fill in a small grid, starting from (0, 0).",
            "Which pattern of odd and even can you always restore, and your opponent never keep?",
        ],
    ),
    Moves(
        "problem-8",
        DIVISORS,
        60,
        hints=[
            "At 1 you must move to 0, so 1 is lost. Go on up to 8.",
            "An odd number has only odd divisors.",
        ],
    ),
    Rule(
        "problem-8-rule",
        DIVISORS,
        range(1, 201),
        hints=[
            "Mark 1 to 8 as won or lost.",
            "What can an odd number become? And an even one?",
        ],
    ),
    Moves(
        "problem-9",
        multiply,
        1,
        hints=[
            "Work backwards in whole ranges. From which numbers can you pass 1000 at once?",
            "From which numbers does even doubling land in that range? Those are lost.",
        ],
    ),
    Rule(
        "problem-10-row",
        KAYLES,
        range(1, 61),
        hints=[
            "A move in the middle leaves two separate rows.",
            "Can you make them equal?",
        ],
    ),
    Rule(
        "problem-10-circle",
        Circle(),
        range(1, 61),
        name=_signs,
        hints=[
            "What is left of a circle after the first move?",
            "Use your answer for rows. Mind tiny circles.",
        ],
    ),
    Move(
        "problem-11a",
        GRUNDY,
        (5, 11),
        hints=[
            GRUNDY_LABELS,
            "Compare the labels of 5 and 11. A printed problem can be wrong.",
        ],
    ),
    Refutation(
        "problem-11b",
        GRUNDY,
        (5, 11),
        hints=[
            "Choose any move. Then look for a reply that makes the binary sum of the labels 0.",
            "Splitting the 5 leaves small heaps, whose labels are quick to find.",
        ],
    ),
    Moves("problem-11c", GRUNDY, 11, hints=[GRUNDY_LABELS, "The two parts need equal labels."]),
    Moves("problem-11d", GRUNDY, 22, hints=[GRUNDY_LABELS, "The two parts need equal labels."]),
    Value(
        "problem-11e",
        lambda: set(GRUNDY.losing_heaps(60)) - {0},
        _won_heap,
        hints=[
            "Nobody knows a formula, so compute: adapt the loop that labelled strips in lesson 04.",
            "The options of n are the splits into a and n - a, where 1 <= a < n - a.",
        ],
    ),
    Move("problem-12a", NEVER_MORE, 57, name=_stones, hints=[ODD_HEAP, "57 is odd."]),
    Move("problem-12b", NEVER_MORE, 50, name=_stones, hints=[ODD_HEAP, HALVE]),
    Move("problem-12c", NEVER_MORE, 1000, name=_stones, hints=[HALVE, "Then in fours, and so on."]),
    Rule(
        "problem-12d",
        NEVER_MORE,
        range(2, 300),
        name=_stones,
        hints=[
            HALVE,
            "Take the largest power of two that divides n. When is that not allowed?",
        ],
    ),
]
